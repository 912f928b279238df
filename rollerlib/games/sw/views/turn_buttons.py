"""The buttons that start a turn or a session, make a turn's first action, and pass the turn."""

from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.views.blocks import action
from rollerlib.core.words import listed
from rollerlib.games.sw.commands import rests, turns
from rollerlib.games.sw.rolls import due
from rollerlib.games.sw.rolls.participants import Participants
from rollerlib.games.sw.rules import derived, fight
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.seat import active_creature
from rollerlib.games.sw.state import sw_of
from rollerlib.protocol import Action


def recovery_button(creatures: list[Creature]) -> Action | None:
    """The Fibra roll that stunned creatures get as their turn starts."""
    stunned = [each for each in creatures if due.can_recover(each)]
    if not stunned:
        return None
    together = tuple(each.id for each in stunned) if len(stunned) > 1 else ()
    draft = Draft("sw: recuperar", stunned[0].id, others=together, expects=due.recovery(stunned))
    names = listed(each.name for each in stunned)
    return action("Sair do atordoamento", roll=draft, hint=names, style="primary")


def own_turn_button(state: Campaign, who: Creature) -> Action:
    """The button that starts a creature's turn, when the order is kept on another phone."""
    start = turns.start_own_turn(who.id, turns.own_turn_fingerprint(state, who))
    return action("Começar o turno", start, once=True)


def next_turn_button(state: Campaign, href: str = "", hint: str = "") -> Action:
    """The button that ends the turn which is now under way, and no other."""
    end = turns.next_turn(sw_of(state).turn_number)
    return action("Próximo turno", end, href=href, hint=hint, once=True)


def new_session_button(state: Campaign) -> Action:
    """The button that fills everybody's PE again."""
    fill = rests.new_session(rests.session_fingerprint(state))
    return action("Nova sessão", fill, hint="PE cheios, leitura nossa", once=True)


def yet_to_attack(state: Campaign, members: list[Creature]) -> list[Creature]:
    """The members that can attack. If only some of them have acted, this gives the others."""
    able = [
        each
        for each in members
        if not derived.is_helpless(each, state.house)
        and not each.has("Atordoado")
        and not sw_of(state).grapple_of(each.id)
    ]
    return [each for each in able if not each.actions] or able


def acting_here(state: Campaign) -> list[Creature]:
    """The creatures whose turn it is, of those that this seat controls."""
    return [each for each in turns.acting(state) if state.controls(each.id)]


def own_initiative_button(state: Campaign) -> Action | None:
    """A player's button for the first of their characters that lacks an initiative."""
    lacking = turns.lacking_initiative(state)
    for each in sw_of(state).creatures:
        if state.controls(each.id) and fight.group_key(each) in lacking:
            draft = Draft("sw: iniciativa", each.id, expects=due.own_initiative(state, each))
            return action("Rolar a iniciativa", roll=draft, hint=each.name, style="primary")
    return None


def one_to_act(state: Campaign) -> Creature | None:
    """The active creature, unless the turn is another group's: then its first yet to attack.

    For a player, it is always one of their own.
    """
    members, active = acting_here(state), active_creature(state)
    if not members and not state.is_gm:
        return active
    if active in members or not sw_of(state).fight.turn:
        return active
    return next(iter(yet_to_attack(state, members) or members), None)


def first_action_button(state: Campaign) -> Action | None:
    """What the acting group does first: shake off a stun, make a grapple move, or attack."""
    members = acting_here(state)
    if recovery := recovery_button(members):
        return recovery
    able = yet_to_attack(state, members)
    first = next((each for each in (*able, *members) if not each.has("Atordoado")), None)
    if first is None:
        return None
    if sw_of(state).grapple_of(first.id):
        return action("Luta agarrada", panel=f"sw.criatura:{first.id}", style="primary")
    if first.has("Imobilizado"):
        return action("Soltar-se", form=Draft("sw: luta soltar", first.id), style="primary")
    alone = Draft("sw: ataque", first.id)
    # Attacks on a target that is on another phone are announced one by one.
    if len(able) > 1 and Participants(state, alone, first, is_actor_named=True).enemies():
        together = Draft("sw: ataque", first.id, others=tuple(each.id for each in able))
        return action(f"Atacar com {len(able)}", form=together, style="primary")
    hint = first.name if len(members) > 1 else ""
    return action("Atacar", form=alone, hint=hint, style="primary")
