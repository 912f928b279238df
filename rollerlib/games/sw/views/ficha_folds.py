"""The folded sections of a creature's Ficha: Livramentos, manobras, belongings, turn and rest."""

from collections import Counter

from rollerlib.campaign.expecting import fingerprint
from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.views.blocks import action, buttons, counter, entry, field, grid, group
from rollerlib.campaign.views.pieces import item
from rollerlib.core.words import fold, number
from rollerlib.games.sw import wording
from rollerlib.games.sw.commands import creature as commands
from rollerlib.games.sw.commands import gear, house_manobras, rests, turns
from rollerlib.games.sw.commands.opportunities import OPPORTUNITY_ATTACK
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.language.checks import Espirito
from rollerlib.games.sw.language.contests import Resistido
from rollerlib.games.sw.language.initiative import Iniciativa
from rollerlib.games.sw.language.other_actions import Defesa, Mirar
from rollerlib.games.sw.language.saving_throws import Cura
from rollerlib.games.sw.language.sentences import SENTENCES
from rollerlib.games.sw.rolls.action_limits import why_cannot_act, why_held
from rollerlib.games.sw.rules import derived, fight, traits
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.manobras.catalog import WITHOUT_ATTACK
from rollerlib.games.sw.rules.manobras.without_damage import WITHOUT_DAMAGE
from rollerlib.games.sw.state import sw_of
from rollerlib.games.sw.views.creature_editor import score_counter
from rollerlib.games.sw.views.trait_dice import trait_die
from rollerlib.games.sw.views.turn_buttons import new_session_button, own_turn_button
from rollerlib.protocol import Action, Block

# The texts are written once, because every tap draws these buttons again.
_TEXT_BY_WORD = {fold(kind.WORD): kind().text() for kind in SENTENCES}
_OTHER_MANOBRAS = {
    **{each.name: _TEXT_BY_WORD[each.word] for each in (*WITHOUT_DAMAGE, *WITHOUT_ATTACK)},
    "Mirar": Mirar().text(),
    "Postura de defesa": Defesa().text(),
    "Ataque de oportunidade": OPPORTUNITY_ATTACK,
}
_SPIRIT = Espirito().text()
_CONTEST = Resistido().text()
_INITIATIVE = Iniciativa().text()
_HEALING = Cura().text()
_CARE = Cura().writing(cuidador=True).text()


def folds(state: Campaign, who: Creature) -> list[Block | None]:
    """Every folded section of a creature's Ficha, in order."""
    return [
        _saves_fold(state, who),
        _manobras_fold(state, who),
        _belongings_fold(who),
        _turn_fold(state, who),
        _rest_fold(state, who),
    ]


def _form_button(who: Creature, label: str, text: str) -> Action:
    """A button that opens a roll's form for a creature."""
    return action(label, form=Draft(text, who.id))


def _manobras_fold(state: Campaign, who: Creature) -> Block | None:
    from_the_book = buttons(
        "",
        *(_form_button(who, name, text) for name, text in _OTHER_MANOBRAS.items()),
    )
    from_the_house = _house_manobra_buttons(state, who)
    return group("Outras manobras", from_the_book, from_the_house, fold=True, icon="sword")


def _house_manobra_buttons(state: Campaign, who: Creature) -> Block | None:
    attacks = [
        action(manobra.name, form=Draft(Ataque().writing(com=((manobra, 0),)).text(), who.id))
        for manobra in sw_of(state).known_manobras()
    ]
    if not attacks:
        return None
    forget = house_manobras.forget(fingerprint(sw_of(state).house_manobras))
    return buttons(
        "Manobras da casa", *attacks, action("Esquecer todas", forget, style="quiet", once=True)
    )


def _saves_fold(state: Campaign, who: Creature) -> Block | None:
    return group(
        "Livramentos: Fibra, Reação, Vontade",
        group("", *(trait_die(state, who, name) for name in traits.LIVRAMENTOS), layout="thirds"),
        buttons(
            "",
            _form_button(who, "Jogada de espírito", _SPIRIT),
            _form_button(who, "Teste resistido", _CONTEST),
        ),
        grid(_vontade_counter(state, who)),
        fold=True,
        icon="die",
    )


def _vontade_counter(state: Campaign, who: Creature) -> Block:
    die = derived.save_die(who, "Vontade", state.house)
    less = action("−", commands.adjust(who.id, "worn", 1)) if die.level > 0 else None
    more = action("+", commands.adjust(who.id, "worn", -1)) if who.worn else None
    return counter("Vontade", str(die), less, more, hint="Desgaste e recuperação")


def _belongings_fold(who: Creature) -> Block | None:
    lines = []
    for thing, copies in Counter(who.belongings).items():
        drop = gear.drop_belonging(who.id, thing, copies)
        button = action(f"Largar {thing}", drop, style="icon", icon="close", once=True)
        lines.append(item(thing if copies == 1 else f"{thing} × {copies}", buttons("", button)))
    keep = action("Guardar", gear.add_belonging(who.id, ""), once=True)
    return group(
        f"Pertences: {len(who.belongings)}" if who.belongings else "Pertences",
        group("", *lines, layout="list"),
        entry("Novo pertence", "Corda, 10 moedas…", keep),
        fold=True,
        icon="bag",
        # The title changes with the list, so the fold needs a key of its own.
        key=-2,
    )


def _turn_fold(state: Campaign, who: Creature) -> Block | None:
    is_stuck = why_cannot_act(state, who) or why_held(state, who)
    hint = "Só se o mestre deixar" if is_stuck else ""
    return group(
        f"Turno: {wording.actions_left(who)}",
        buttons(
            "",
            own_turn_button(state, who),
            action("Andar", turns.move(who.id, who.actions), hint=hint, once=True),
            _form_button(who, "Rolar a iniciativa", _INITIATIVE),
        ),
        grid(
            score_counter(state, who, "actions", "Ações gastas"),
            score_counter(state, who, "free_actions", "Livres gastas"),
        ),
        _initiative_entry(state, who),
        fold=True,
        icon="play",
        # The title changes as actions are spent, so the fold needs a key of its own.
        key=-1,
    )


def _initiative_entry(state: Campaign, who: Creature) -> Block | None:
    """A box for an initiative that was rolled elsewhere. A lone creature has no order to join."""
    sw = sw_of(state)
    if len(sw.creatures) < 2:
        return None
    slot = sw.fight.slot(fight.group_key(who))
    example = number(slot.total) if slot else "7"
    write = action("Anotar a iniciativa", turns.set_initiative(who.id, ""))
    return entry("Iniciativa rolada em outro lugar", example, write, numeric=True)


def _rest_fold(state: Campaign, who: Creature) -> Block | None:
    sleep = rests.sleep(who.id, rests.sleep_fingerprint(who))
    trauma_notes = None
    if who.traumas or who.trauma_notes:
        annotate = commands.annotate(who.id, True, "")
        trauma_notes = field("Penalidades dos traumas", who.trauma_notes, annotate, long=True)
    return group(
        "Cura, descanso e traumas",
        buttons(
            "A cada 5 dias de repouso",
            _form_button(who, "Cura natural", _HEALING),
            _form_button(who, "Cuidar de alguém", _CARE),
        ),
        buttons(
            "",
            action("Descanso total", sleep, hint="+1 nível de Vontade", once=True),
            new_session_button(state),
        ),
        trauma_notes,
        fold=True,
        icon="camp",
    )
