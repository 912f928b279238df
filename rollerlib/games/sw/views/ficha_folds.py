"""The folded sections of a creature's Ficha: conditions, manobras, checks, the turn and rest."""

from functools import lru_cache

from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.views.blocks import action, buttons, entry, field, grid, group
from rollerlib.core.words import number
from rollerlib.games.sw import wording
from rollerlib.games.sw.commands import creature as commands
from rollerlib.games.sw.commands import house_manobras, turns
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.language.checks import Teste
from rollerlib.games.sw.rules import derived, fight, traits
from rollerlib.games.sw.rules.conditions import SET_BY_HAND
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.manobras.catalog import WITHOUT_ATTACK
from rollerlib.games.sw.rules.manobras.without_damage import WITHOUT_DAMAGE
from rollerlib.games.sw.state import sw_of
from rollerlib.games.sw.views.creature_editor import score_counter
from rollerlib.games.sw.views.turn_buttons import own_turn_button
from rollerlib.protocol import Action, Block


def folds(state: Campaign, who: Creature) -> list[Block | None]:
    """Every folded section of a creature's Ficha, in order."""
    return [
        _conditions_fold(state, who),
        _manobras_fold(state, who),
        _checks_fold(state, who),
        _turn_fold(state, who),
        _rest_fold(state, who),
    ]


def _form_button(who: Creature, label: str, words: str) -> Action:
    """A button that opens the form of `sw: <words>` for a creature."""
    return action(label, form=Draft(f"sw: {words}", who.id))


def _conditions_fold(state: Campaign, who: Creature) -> Block | None:
    names = dict.fromkeys((*SET_BY_HAND, *(each.name for each in who.conditions)))
    toggles = (
        action(
            name, commands.set_condition(who.id, name, not who.has(name)), selected=who.has(name)
        )
        for name in names
    )
    return group("Condições", buttons("", *toggles), _mount_picker(state, who), fold=True)


def _mount_picker(state: Campaign, who: Creature) -> Block | None:
    riding = who.condition("Montado")
    if riding is None:
        return None
    mounts = (
        action(
            each.name,
            commands.set_condition(who.id, "Montado", True, each.id),
            selected=each.id == riding.about,
        )
        for each in sw_of(state).creatures
        if each.id != who.id
    )
    return buttons("Montaria, que divide a Proteção", *mounts, ruling="S47")


def _manobras_fold(state: Campaign, who: Creature) -> Block | None:
    from_the_book = buttons(
        "",
        *(_form_button(who, each.name, each.word) for each in (*WITHOUT_DAMAGE, *WITHOUT_ATTACK)),
        _form_button(who, "Mirar", "mirar"),
        _form_button(who, "Postura de defesa", "defesa"),
        _form_button(who, "Ataque de oportunidade", "ataque oportunidade"),
    )
    return group("Outras manobras", from_the_book, _house_manobra_buttons(state, who), fold=True)


def _house_manobra_buttons(state: Campaign, who: Creature) -> Block | None:
    attacks = [
        action(manobra.name, form=Draft(Ataque().writing(com=((manobra, 0),)).text(), who.id))
        for manobra in sw_of(state).known_manobras()
    ]
    if not attacks:
        return None
    forget = action("Esquecer todas", house_manobras.forget(), style="quiet", once=True)
    return buttons("Manobras da casa", *attacks, forget)


@lru_cache(maxsize=256)
def _check_text(name: str) -> str:
    """The text of a trait's check. It is cached because every tap draws these buttons again."""
    return Teste().naming(name).text()


def _checks_fold(state: Campaign, who: Creature) -> Block | None:
    def check(name: str) -> Action:
        label = f"{name} {derived.die_of(who, name, state.house)}"
        return action(label, form=Draft(_check_text(name), who.id))

    trained_first = dict.fromkeys((*who.ranks, *traits.COMPETENCIAS))
    return group(
        "Testes",
        buttons("Livramentos e atributos", *map(check, (*traits.LIVRAMENTOS, *traits.ATRIBUTOS))),
        buttons("Competências", *map(check, trained_first), ruling="S5"),
        buttons(
            "",
            _form_button(who, "Jogada de espírito", "espírito"),
            _form_button(who, "Teste resistido", "resistido"),
        ),
        fold=True,
    )


def _turn_fold(state: Campaign, who: Creature) -> Block | None:
    return group(
        f"Turno: {wording.actions_left(who)}",
        buttons(
            "",
            own_turn_button(who),
            action("Andar", turns.move(who.id, False), once=True),
            _form_button(who, "Rolar a iniciativa", "iniciativa"),
        ),
        grid(
            score_counter(state, who, "actions", "Ações gastas"),
            score_counter(state, who, "free_actions", "Livres gastas", ruling="S39"),
        ),
        _initiative_entry(state, who),
        fold=True,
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
    trauma_notes = None
    if who.traumas or who.trauma_notes:
        annotate = commands.annotate(who.id, True, "")
        trauma_notes = field("Penalidades dos traumas", who.trauma_notes, annotate, long=True)
    return group(
        "Cura, descanso e traumas",
        buttons(
            "A cada 5 dias de repouso",
            _form_button(who, "Cura natural", "cura"),
            _form_button(who, "Cuidar de alguém", "cura cuidador"),
        ),
        buttons(
            "",
            action("Descanso total", turns.sleep(who.id), hint="+1 nível de Vontade", once=True),
            action("Nova sessão", turns.new_session(), hint="PE cheios, leitura nossa", once=True),
        ),
        grid(score_counter(state, who, "traumas", "Traumas")) if who.hero else None,
        trauma_notes,
        fold=True,
    )
