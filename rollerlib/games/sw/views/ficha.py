"""The Ficha of a creature in play: what it can roll, and what conditions it has."""

from functools import lru_cache

from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.views.blocks import (
    action,
    buttons,
    counter,
    entry,
    field,
    grid,
    group,
    panel,
    saved_counter,
    share,
    text,
)
from rollerlib.core.words import dotted, number, plural
from rollerlib.games.sw import status
from rollerlib.games.sw.commands import creature as commands
from rollerlib.games.sw.commands import house_manobras, roster, turns
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.language.checks import Teste
from rollerlib.games.sw.language.contests import Luta
from rollerlib.games.sw.rules import derived, fight, narration, traits
from rollerlib.games.sw.rules.conditions import SET_BY_HAND
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.grapple import MOVES, why_forbidden
from rollerlib.games.sw.rules.manobras.catalog import WITHOUT_ATTACK
from rollerlib.games.sw.rules.manobras.without_damage import WITHOUT_DAMAGE
from rollerlib.games.sw.rules.traits import ATRIBUTOS, Atributo
from rollerlib.games.sw.state import sw_of
from rollerlib.games.sw.views import pending
from rollerlib.games.sw.views.creature_editor import score_counter
from rollerlib.games.sw.views.roster import example_fight_button, new_hero_entry
from rollerlib.games.sw.views.turn_buttons import recovery_button
from rollerlib.protocol import Action, Block, Panel


def _form(who: Creature, label: str, words: str, hint: str = "") -> Action:
    return action(label, form=Draft(f"sw: {words}", who.id), hint=hint)


def _grapple(state: Campaign, who: Creature) -> Block | None:
    partner = sw_of(state).partner(who.id)
    if partner is None:
        return None
    is_defender = sw_of(state).is_defender(who.id)
    moves = (
        action(move.name, form=Draft(Luta().writing(acao=word).text(), who.id))
        for word, move in MOVES.items()
        if not why_forbidden(word, who, partner, as_defender=is_defender)
    )
    end = action(
        "Encerrar" if is_defender else "Largar",
        turns.let_go(who.id),
        hint="O mestre decide" if is_defender else "Sem teste",
        once=True,
    )
    return buttons(f"Luta agarrada com {partner.name}: os dois estão Vulneráveis", *moves, end)


def _wounds(state: Campaign, who: Creature, track: Atributo) -> Block:
    most, now = derived.capacity(who, track, state.house), who.wounds_of(track)
    hint = f"{number(derived.penalty(who, track))} nas jogadas de {track}" if now else ""
    return saved_counter(
        f"Ferimentos de {track}",
        now,
        0,
        most,
        lambda by: commands.adjust_wounds(who.id, track, by),
        f"{now}/{most}",
        hint=hint,
    )


def _vontade(state: Campaign, who: Creature) -> Block:
    die = derived.save_die(who, "Vontade", state.house)
    less = action("−", commands.adjust(who.id, "worn", 1)) if die.level > 0 else None
    more = action("+", commands.adjust(who.id, "worn", -1)) if who.worn else None
    return counter(
        "Vontade",
        str(die),
        less,
        more,
        hint=(f"Desgastada: {plural(who.worn, 'nível', 'níveis')}" if who.worn else ""),
    )


def _numbers(state: Campaign, who: Creature) -> Block | None:
    resistances = "/".join(
        number(derived.resistencia(who, each, state.house)) for each in ATRIBUTOS
    )
    words = dotted(
        f"Proteção {number(derived.protecao(who, state.house))}",
        f"Resistências {resistances}",
    )
    pace = f"Anda {narration.passos(turns.pace(state, who))}"
    return group("", text(words, "plain", "S20"), text(pace, ruling="S40"))


def _conditions(state: Campaign, who: Creature) -> Block | None:
    names = dict.fromkeys((*SET_BY_HAND, *(each.name for each in who.conditions)))
    toggles = (
        action(
            name, commands.set_condition(who.id, name, not who.has(name)), selected=who.has(name)
        )
        for name in names
    )
    riding = who.condition("Montado")
    mounts = (
        action(
            each.name,
            commands.set_condition(who.id, "Montado", True, each.id),
            selected=each.id == riding.about,
        )
        for each in sw_of(state).creatures
        if riding and each.id != who.id
    )
    return group(
        "Condições",
        buttons("", *toggles),
        buttons("Montaria, que divide a Proteção", *mounts, ruling="S47"),
        fold=True,
    )


def _manobras(state: Campaign, who: Creature) -> Block | None:
    named = (_form(who, each.name, each.word) for each in (*WITHOUT_DAMAGE, *WITHOUT_ATTACK))
    rest = (
        _form(who, "Mirar", "mirar"),
        _form(who, "Postura de defesa", "defesa"),
        _form(who, "Ataque de oportunidade", "ataque oportunidade"),
    )
    return group(
        "Outras manobras", buttons("", *named, *rest), _house_manobras(state, who), fold=True
    )


def _house_manobras(state: Campaign, who: Creature) -> Block | None:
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
    """Every tap draws these buttons again, so their texts are written only once."""
    return Teste().naming(name).text()


def _checks(state: Campaign, who: Creature) -> Block | None:
    def check(name: str) -> Action:
        label = f"{name} {derived.die_of(who, name, state.house)}"
        return action(label, form=Draft(_check_text(name), who.id))

    skills = sorted(
        dict.fromkeys((*who.ranks, *traits.COMPETENCIAS)), key=lambda name: name not in who.ranks
    )
    return group(
        "Testes",
        buttons("Livramentos e atributos", *map(check, (*traits.LIVRAMENTOS, *ATRIBUTOS))),
        buttons("Competências", *map(check, skills), ruling="S5"),
        buttons(
            "",
            _form(who, "Jogada de espírito", "espírito"),
            _form(who, "Teste resistido", "resistido"),
        ),
        fold=True,
    )


def _own_turn(who: Creature) -> Action:
    return action("Começar o turno", turns.start_own_turn(who.id), once=True)


def _awaits_turn(who: Creature) -> bool:
    """Whether a creature's next turn ends a condition, or lets it shake off a stun."""
    ending = any(each.until == who.id for each in who.conditions)
    return ending or (who.has("Atordoado") and not who.may_recover)


def _turn(state: Campaign, who: Creature) -> Block | None:
    slot = sw_of(state).fight.slot(fight.key_of(who))
    write = action("Anotar a iniciativa", turns.set_initiative(who.id, ""))
    return group(
        f"Turno: {status.actions_left(who)}",
        buttons(
            "",
            _own_turn(who),
            action("Andar", turns.take_action(who.id, False), once=True),
            _form(who, "Rolar a iniciativa", "iniciativa"),
        ),
        grid(
            score_counter(state, who, "actions", "Ações gastas"),
            score_counter(state, who, "free_actions", "Livres gastas", ruling="S39"),
        ),
        entry(
            "Iniciativa rolada em outro lugar",
            number(slot.total) if slot else "7",
            write,
            numeric=True,
        )
        if sw_of(state).creatures[1:]
        else None,
        fold=True,
        key=-1,
    )


def _recovery(state: Campaign, who: Creature) -> Block | None:
    return group(
        "Cura, descanso e traumas",
        buttons(
            "A cada 5 dias de repouso",
            _form(who, "Cura natural", "cura"),
            _form(who, "Cuidar de alguém", "cura cuidador"),
        ),
        buttons(
            "",
            action("Descanso total", turns.sleep(who.id), hint="+1 nível de Vontade", once=True),
            action("Nova sessão", turns.new_session(), hint="PE cheios, leitura nossa", once=True),
        ),
        grid(score_counter(state, who, "traumas", "Traumas")) if who.hero else None,
        field(
            "Penalidades dos traumas",
            who.trauma_notes,
            commands.annotate(who.id, True, ""),
            long=True,
        )
        if who.traumas or who.trauma_notes
        else None,
        fold=True,
    )


def _first_things(state: Campaign, who: Creature) -> Block | None:
    """What a creature may have to do before anything else: recover, stand up, or take a weapon up."""
    provokes = "Dá ataque de oportunidade"
    actions = [recovery_button([who])]
    if _awaits_turn(who) and not sw_of(state).fight.turn:
        actions.append(_own_turn(who))
    if who.has("Caído"):
        actions.append(
            action("Levantar", turns.take_action(who.id, True), hint=provokes, once=True)
        )
    if dropped := next((each for each in who.weapons if each.lost == "caída"), None):
        pick_up = turns.pick_up(who.id, dropped.id)
        actions.append(action(f"Pegar {dropped.name}", pick_up, hint=provokes, once=True))
    return buttons("", *actions)


def _in_play(state: Campaign, who: Creature) -> list[Block | None]:
    conditions = (status.describe_condition(state, each) for each in who.conditions)
    tracks = [each for each in ATRIBUTOS if who.hero or each == "Corpo" or who.wounds_of(each)]
    return [
        text(dotted(status.fate(state, who), *conditions), "bad"),
        _numbers(state, who),
        group("", *pending.pending_blocks(state), layout="card"),
        _grapple(state, who),
        _first_things(state, who),
        buttons(
            "",
            action("Atacar", form=Draft("sw: ataque", who.id), style="primary"),
            _form(who, "Foi atacado", "acerto", "Com quanto?"),
            _form(who, "Levou dano", "recebi", "Quanto?"),
        ),
        grid(
            score_counter(state, who, "pe", "PE", f"{who.pe}/{who.pe_max}", "S14")
            if who.pe_max
            else None,
            *(_wounds(state, who, track) for track in tracks),
            _vontade(state, who) if who.hero or who.worn else None,
        ),
        _conditions(state, who),
        _manobras(state, who),
        _checks(state, who),
        _turn(state, who),
        _recovery(state, who),
        field("Anotações", who.notes, commands.annotate(who.id, False, ""), long=True),
        buttons(
            "",
            action("Editar a ficha", panel=f"sw.editar:{who.id}"),
            share("creature", who.id),
            action("Usar nas rolagens", roster.activate(who.id))
            if who.id != sw_of(state).active
            else None,
        ),
    ]


def creature_view(state: Campaign, creature_id: int) -> Panel:
    """One creature, from the Mesa; with no id, the active one."""
    who = sw_of(state).find(creature_id or sw_of(state).active)
    return panel(who.name, *_in_play(state, who)) if who else panel("Ficha", *_first_steps())


def _first_steps() -> list[Block | None]:
    intro = text("Crie um herói, e as rolagens do texto passam a usar a ficha dele.")
    return [intro, new_hero_entry(), buttons("Para experimentar", example_fight_button())]


def ficha_view(state: Campaign, _about: int) -> Panel:
    """The active creature's sheet, under a tab for each hero."""
    sw = sw_of(state)
    who = sw.find(sw.active)
    if who is None:
        return panel("Ficha", *_first_steps())
    tabs = (
        action(each.name, roster.activate(each.id), selected=each == who)
        for each in sw.creatures
        if each.hero or each == who
    )
    return panel(
        who.name,
        buttons("", *tabs, action("+ Novo", panel="sw.novos"), layout="tabs"),
        *_in_play(state, who),
    )
