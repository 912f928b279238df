"""The fight on one screen."""

from rollerlib.campaign.blocks import (
    Action,
    Block,
    Maybe,
    action,
    buttons,
    group,
    share,
    text,
    view,
)
from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.sw import aftermath, roster, status, turns
from rollerlib.campaign.sw.cast import Cast
from rollerlib.core.words import dotted, listed, number
from rollerlib.sw import derived, fight
from rollerlib.sw.creature import Creature


def _row(state: Campaign, who: Creature) -> Block:
    side, house = state.sw, state.house
    slot, striker = side.fight.slot(fight.key_of(who)), side.find(side.active)
    states, down = status.states(state, who), derived.down(who, house)
    numbers = status.defences(state, who)
    pe = f"PE {who.pe}" * bool(who.pe_max)
    aim = (
        striker
        and striker.hero != who.hero
        and not down
        and action(
            "Alvo",
            form=Draft("sw: ataque", striker.id, target=who.id),
            name=f"Alvo: {striker.name} ataca {who.name}",
        )
    )
    return {
        "type": "row",
        "key": who.id,
        "title": who.name,
        "badge": number(slot.total) if slot else "",
        "detail": dotted(*status.wounds(state, who), *states, pe)
        if states or who.wounds
        else dotted(numbers, pe),
        "tone": "bad" if states or who.wounds else None,
        "current": fight.key_of(who) == side.fight.turn and not down
        if side.fight.turn
        else who == striker,
        "open": action(who.name, panel=f"sw.criatura:{who.id}"),
        "actions": [aim] if aim else [],
    }


def _initiative(state: Campaign, label: str) -> Action:
    first = state.sw.creatures[0].id
    return action(label, roll=Draft("sw: iniciativa todos", first), style="primary")


def _yet_to_strike(state: Campaign, members: list[Creature]) -> list[Creature]:
    """Those who can attack. If only some of them have acted, the others."""
    able = [
        each
        for each in members
        if not derived.helpless(each, state.house)
        and not each.has("Atordoado")
        and not state.sw.grapple_of(each.id)
    ]
    return [each for each in able if not each.actions] or able


def _strike(state: Campaign) -> Action | None:
    """What the acting side does first: shake off a stun, or attack."""
    members = turns.acting(state)
    if check := turns.stun_check(members):
        return check
    able = _yet_to_strike(state, members)
    first = next((each for each in (*able, *members) if not each.has("Atordoado")), None)
    if first is None:
        return None
    if state.sw.grapple_of(first.id):
        return action("Luta agarrada", panel=f"sw.criatura:{first.id}", style="primary")
    # Blows at a target on another phone are told one by one.
    targets = Cast(state, Draft(""), first, chosen=True).standing(allies=False)
    together = tuple(each.id for each in able) if able[1:] and targets else ()
    label = f"Atacar com {len(together)}" if together else "Atacar"
    hint = first.name * (len(members) > 1 and not together)
    draft = Draft("sw: ataque", first.id, others=together)
    return action(label, form=draft, hint=hint, style="primary")


def carry_on(state: Campaign) -> Maybe:
    """Under a result: what the acting side has yet to do, and the way to the next turn."""
    if not state.sw.fight.turn or any(not effect.empty for effect in state.sw.effects):
        return None
    members = turns.acting(state)
    fresh = not any(each.actions for each in _yet_to_strike(state, members) or members)
    names = listed(each.name for each in members)
    return buttons(
        f"Vez de {names}" * bool(names),
        _strike(state) if fresh else None,
        action("Ver a Mesa", href="sw/mesa/") if fresh else None,
        action("Próximo turno", turns.next_turn(), href="sw/mesa/", once=True),
    )


def _controls(state: Campaign) -> Maybe:
    side, order = state.sw, state.sw.fight
    if not order.turn:
        due = f"Rodada {order.round}: a cada 6 rodadas, uma nova iniciativa" * bool(order.round)
        active = side.find(side.active)
        ready = order.order and not turns.unplaced(state)
        begin = (
            action("Começar a luta", turns.start(), style="primary")
            if ready
            else _initiative(state, "Rolar a iniciativa")
        )
        return buttons(
            due or "Antes da luta",
            begin,
            action("Atacar", form=Draft("sw: ataque", active.id), hint=active.name)
            if active
            else None,
        )
    members = turns.acting(state)
    who = next(
        (each for each in members if each.id == side.active), members[0] if members else None
    )
    return buttons(
        dotted(f"Rodada {order.round}", f"{who.name}: {status.actions_left(who)}" if who else ""),
        _strike(state),
        action("Próximo turno", turns.next_turn(), once=True),
        ruling="S39" * bool(who),
    )


def board_view(state: Campaign, _argument: int) -> Block:
    """The Mesa."""
    side = state.sw
    adding = action("Pôr criaturas", panel="sw.novos")
    if not side.creatures:
        intro = text(
            "Ponha as criaturas na mesa, e o site cuida da ordem, dos ferimentos e das condições."
        )
        return view(
            "Mesa",
            intro,
            buttons("", adding),
            buttons("Para experimentar", roster.example_button()),
        )
    places = {slot.key: at for at, slot in enumerate(side.fight.order)}
    ordered = sorted(side.creatures, key=lambda each: places.get(fight.key_of(each), len(places)))
    later = fight.after_delay(side.fight, side.creatures, state.house)
    foes = any(not each.hero for each in side.creatures)
    return view(
        "Mesa",
        _controls(state),
        group("", *aftermath.pending_blocks(state), layout="card"),
        group("", *(_row(state, each) for each in ordered), layout="rows"),
        buttons(
            "",
            action("Atrasar", turns.delay(), once=True) if later else None,
            adding,
            share("fight", label="Compartilhar a luta"),
            _initiative(state, "Iniciativa de quem chegou")
            if side.fight.turn and turns.unplaced(state)
            else None,
        ),
        group(
            "Encerrar a luta",
            buttons(
                "",
                action("Encerrar e tirar os inimigos", turns.finish(True), once=True)
                if foes
                else None,
                action("Só encerrar", turns.finish(False), once=True),
                action(
                    "Nova sessão", turns.new_session(), hint="PE cheios, leitura nossa", once=True
                ),
            ),
            fold=True,
        ),
        {"type": "awake"},
    )
