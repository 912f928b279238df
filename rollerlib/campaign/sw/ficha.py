"""A creature in play: what it can roll, and what it is under."""

from rollerlib.campaign.blocks import (
    Action,
    Block,
    Maybe,
    action,
    buttons,
    counter,
    entry,
    field,
    grid,
    group,
    share,
    tally,
    text,
    view,
)
from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.sw import aftermath, edits, repertoire, roster, status, turns
from rollerlib.campaign.sw.editor import score
from rollerlib.core.words import dotted, number, plural
from rollerlib.sw import derived, fight, telling, traits
from rollerlib.sw.creature import Creature, Status
from rollerlib.sw.language.contests import MOVES
from rollerlib.sw.manoeuvres import OTHERS, TRICKS
from rollerlib.sw.traits import ATRIBUTOS, Atributo

_BY_HAND: tuple[Status, ...] = (
    "Atordoado", "Vulnerável", "Flanqueado", "Exposto", "Surpreso", "Caído", "Cobertura Parcial",
    "Cobertura Total", "Indefeso", "Imobilizado", "Inconsciente", "Montado", "Cego", "Pasmo",
)  # fmt: skip


def _form(who: Creature, label: str, words: str, hint: str = "") -> Action:
    return action(label, form=Draft(f"sw: {words}", who.id), hint=hint)


def _grapple(state: Campaign, who: Creature) -> Maybe:
    hold, partner = state.sw.grapple_of(who.id), state.sw.partner(who.id)
    if hold is None or partner is None:
        return None
    held = hold.defender == who.id
    moves = (
        _form(who, move.name, f"luta {word}")
        for word, move in MOVES.items()
        if (move.defender if held else move.attacker)
        and who.has("Imobilizado") == (word == "soltar")
        and (word != "prender" or partner.has("Imobilizado"))
    )
    end = action(
        "Encerrar" if held else "Largar",
        turns.let_go(who.id),
        hint="O mestre decide" if held else "Sem teste",
        once=True,
    )
    return buttons(f"Luta agarrada com {partner.name}: os dois estão Vulneráveis", *moves, end)


def _wounds(state: Campaign, who: Creature, track: Atributo) -> Block:
    most, now = derived.capacity(who, track, state.house), who.hurt(track)
    hint = f"{number(derived.penalty(who, track))} nas jogadas de {track}" * bool(now)
    return tally(
        f"Ferimentos de {track}",
        now,
        0,
        most,
        lambda by: edits.adjust_wounds(who.id, track, by),
        f"{now}/{most}",
        hint=hint,
    )


def _vontade(state: Campaign, who: Creature) -> Block:
    die = derived.save_die(who, "Vontade", state.house)
    less = action("−", edits.adjust(who.id, "worn", 1)) if die.level > 0 else None
    more = action("+", edits.adjust(who.id, "worn", -1)) if who.worn else None
    return counter(
        "Vontade",
        str(die),
        less,
        more,
        hint=f"Desgastada: {plural(who.worn, 'nível', 'níveis')}" * bool(who.worn),
    )


def _numbers(state: Campaign, who: Creature) -> Maybe:
    resistances = "/".join(
        number(derived.resistencia(who, each, state.house)) for each in ATRIBUTOS
    )
    words = dotted(
        f"Proteção {number(derived.protecao(who, state.house))}",
        f"Resistências {resistances}",
    )
    pace = f"Anda {telling.passos(turns.pace(state, who))}"
    return group("", text(words, "plain", "S20"), text(pace, ruling="S40"))


def _conditions(state: Campaign, who: Creature) -> Maybe:
    names = dict.fromkeys((*_BY_HAND, *(each.name for each in who.conditions)))
    toggles = (
        action(name, edits.set_condition(who.id, name, not who.has(name)), selected=who.has(name))
        for name in names
    )
    riding = who.find("Montado")
    mounts = (
        action(
            each.name,
            edits.set_condition(who.id, "Montado", True, each.id),
            selected=each.id == riding.about,
        )
        for each in state.sw.creatures
        if riding and each.id != who.id
    )
    return group(
        "Condições",
        buttons("", *toggles),
        buttons("Montaria, que divide a Proteção", *mounts, ruling="S47"),
        fold=True,
    )


def _manoeuvres(state: Campaign, who: Creature) -> Maybe:
    named = (_form(who, each.name, each.word) for each in (*TRICKS, *OTHERS))
    rest = (
        _form(who, "Mirar", "mirar"),
        _form(who, "Postura de defesa", "defesa"),
        _form(who, "Ataque de oportunidade", "ataque oportunidade"),
    )
    return group(
        "Outras manobras", buttons("", *named, *rest), repertoire.known(state, who), fold=True
    )


def _tests(state: Campaign, who: Creature) -> Maybe:
    def test(name: str) -> Action:
        words = f"teste {name}" if name in traits.NAMES else f"teste // {name}"
        return _form(who, f"{name} {derived.die_of(who, name, state.house)}", words)

    skills = sorted(
        dict.fromkeys((*who.ranks, *traits.COMPETENCIAS)), key=lambda name: name not in who.ranks
    )
    return group(
        "Testes",
        buttons("Livramentos e atributos", *map(test, (*traits.LIVRAMENTOS, *ATRIBUTOS))),
        buttons("Competências", *map(test, skills), ruling="S5"),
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
    """Whether its next turn ends a condition, or lets it shake off a stun."""
    ending = any(each.until == who.id for each in who.conditions)
    return ending or (who.has("Atordoado") and not who.may_recover)


def _turn(state: Campaign, who: Creature) -> Maybe:
    slot = state.sw.fight.slot(fight.key_of(who))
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
            score(state, who, "actions", "Ações gastas"),
            score(state, who, "free_actions", "Livres gastas", ruling="S39"),
        ),
        entry(
            "Iniciativa rolada em outro lugar",
            number(slot.total) if slot else "7",
            write,
            numeric=True,
        )
        if state.sw.creatures[1:]
        else None,
        fold=True,
        key=-1,
    )


def _recovery(state: Campaign, who: Creature) -> Maybe:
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
        grid(score(state, who, "traumas", "Traumas")) if who.hero else None,
        field(
            "Penalidades dos traumas", who.trauma_notes, edits.annotate(who.id, True, ""), long=True
        )
        if who.traumas or who.trauma_notes
        else None,
        fold=True,
    )


def _in_play(state: Campaign, who: Creature) -> list[Maybe]:
    under = dotted(
        status.fate(state, who), *(status.describe(state, each) for each in who.conditions)
    )
    tracks = [each for each in ATRIBUTOS if who.hero or each == "Corpo" or who.hurt(each)]
    lost = next((each for each in who.weapons if each.lost == "caída"), None)
    return [
        text(under, "bad"),
        _numbers(state, who),
        group("", *aftermath.pending_blocks(state), layout="card"),
        _grapple(state, who),
        buttons(
            "",
            turns.stun_check([who]),
            _own_turn(who) if _awaits_turn(who) and not state.sw.fight.turn else None,
            action(
                "Levantar",
                turns.take_action(who.id, True),
                hint="Dá ataque de oportunidade",
                once=True,
            )
            if who.has("Caído")
            else None,
            action(
                f"Pegar {lost.name}",
                turns.pick_up(who.id, lost.id),
                hint="Dá ataque de oportunidade",
                once=True,
            )
            if lost
            else None,
        ),
        buttons(
            "",
            action("Atacar", form=Draft("sw: ataque", who.id), style="primary"),
            _form(who, "Foi atacado", "acerto", "Com quanto?"),
            _form(who, "Levou dano", "recebi", "Quanto?"),
        ),
        grid(
            score(state, who, "pe", "PE", f"{who.pe}/{who.pe_max}", "S14") if who.pe_max else None,
            *(_wounds(state, who, track) for track in tracks),
            _vontade(state, who) if who.hero or who.worn else None,
        ),
        _conditions(state, who),
        _manoeuvres(state, who),
        _tests(state, who),
        _turn(state, who),
        _recovery(state, who),
        field("Anotações", who.notes, edits.annotate(who.id, False, ""), long=True),
        buttons(
            "",
            action("Editar a ficha", panel=f"sw.editar:{who.id}"),
            share("creature", who.id),
            action("Usar nas rolagens", roster.activate(who.id))
            if who.id != state.sw.active
            else None,
        ),
    ]


def creature_view(state: Campaign, creature_id: int) -> Block:
    """One creature, from the Mesa; with no id, the active one."""
    who = state.sw.find(creature_id or state.sw.active)
    return view(who.name, *_in_play(state, who)) if who else view("Ficha", *_first_steps())


def _first_steps() -> list[Maybe]:
    intro = text("Crie um herói, e as rolagens do texto passam a usar a ficha dele.")
    return [intro, roster.new_hero(), buttons("Para experimentar", roster.example_button())]


def sheet_view(state: Campaign, _argument: int) -> Block:
    """The Ficha."""
    side = state.sw
    who = side.find(side.active)
    if who is None:
        return view("Ficha", *_first_steps())
    tabs = (
        action(each.name, roster.activate(each.id), selected=each == who)
        for each in side.creatures
        if each.hero or each == who
    )
    return view(
        who.name,
        buttons("", *tabs, action("+ Novo", panel="sw.novos"), layout="tabs"),
        *_in_play(state, who),
    )
