"""Who is in an SW roll, the buttons that change that, and what the roller pays."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, TypeVar

from rollerlib.campaign.binding import Bound, Settle
from rollerlib.campaign.blocks import Maybe, action, buttons, group, text, why_not
from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.sw import status
from rollerlib.core.frozen import frozen
from rollerlib.core.house import HouseRules
from rollerlib.core.roll import Roll
from rollerlib.core.table import Step
from rollerlib.core.words import listed
from rollerlib.sw import derived, harm, origins
from rollerlib.sw.creature import Creature
from rollerlib.sw.language.checks import SwSentence
from rollerlib.sw.spirit import EspiritoResult

S = TypeVar("S", bound=SwSentence[Any])


def room_of(creature: Creature, spending: int = 0) -> int:
    """How many PE it could regain at top faces."""
    return creature.pe_max - max(0, creature.pe - spending)


def with_room(roll: S, creature: Creature) -> S:
    """A roll that knows whether its roller may stop at a top face, and has PE to spend."""
    return replace(roll, room=room_of(creature, roll.pe_spent()), has_pe=creature.pe > 0)


def with_size(roll: S, actor: Creature, target: Creature | None) -> S:
    """A roll that knows the difference in size. A target with no sheet is of ordinary size."""
    if target is None and not actor.tamanho:
        return roll
    return roll.supplying(tamanho=actor.tamanho - (target.tamanho if target else 0))


def pay(
    creature: Creature,
    roll: SwSentence[Any],
    house: HouseRules,
    *,
    espirito: EspiritoResult | None = None,
    regained: int = 0,
    loses_pe: bool = False,
) -> Creature:
    """The roller after the PE spent and regained, and after a failed spirit roll."""
    creature = harm.spend_pe(creature, roll.pe_spent())
    creature = harm.regain_pe(creature, regained + (espirito.pe_regained if espirito else 0))
    if espirito and espirito.outcome != "sucesso":
        creature = harm.weaken(creature, 1 + (espirito.outcome == "fracasso_critico"), house)
    return harm.lose_pe(creature, house) if loses_pe else creature


def spending(creature: Creature, actions: int = 0, free: int = 0) -> Creature:
    """Count actions. Going over is shown, never refused."""
    return replace(
        creature,
        actions=min(20, creature.actions + actions),
        free_actions=min(20, creature.free_actions + free),
    )


@frozen
class Cast:
    """A draft whose actor is settled. `chosen` says that the player picked that actor."""

    state: Campaign
    draft: Draft
    actor: Creature
    chosen: bool

    @property
    def house(self) -> HouseRules:
        """The table's switches."""
        return self.state.house

    def others(self) -> list[Creature]:
        """Those who roll with the actor, or are caught by its roll."""
        return [each for each in self.state.sw.creatures if each.id in self.draft.others]

    def standing(self, *, allies: bool) -> list[Creature]:
        """One side's creatures that are still in the fight, besides the actor."""
        return [
            each
            for each in self.state.sw.creatures
            if each.id != self.actor.id
            and (each.hero == self.actor.hero) == allies
            and not derived.down(each, self.house)
        ]

    def aimed(self, usual: Iterable[Creature] | None = None) -> "Cast":
        """With a target: the one asked for, else the last one, else the first of the usual ones."""
        if self.draft.target is not None:
            valid = self.draft.target != self.actor.id and self.state.sw.find(self.draft.target)
            return self if valid else replace(self, draft=replace(self.draft, target=0))
        likely = [each.id for each in (self.standing(allies=False) if usual is None else usual)]
        target = self.actor.target if self.actor.target in likely else next(iter(likely), 0)
        return replace(self, draft=replace(self.draft, target=target))

    @property
    def target(self) -> Creature | None:
        """The target, if it has a sheet on this phone."""
        return self.state.sw.find(self.draft.target)

    def picker(
        self,
        label: str,
        options: Iterable[Creature],
        now: int | None,
        change: Callable[[int], Draft],
        none: str = "",
    ) -> Maybe:
        """A button for each of some creatures, and perhaps one for none of them."""
        picks = [
            action(each.name, form=change(each.id), selected=each.id == now) for each in options
        ]
        return (
            buttons(label, *picks, action(none, form=change(0), selected=not now) if none else None)
            if picks
            else None
        )

    def target_picker(self, label: str = "Alvo", *, allies: bool = False) -> Maybe:
        """The likely targets, and the current one."""
        likely = {self.draft.target, *(each.id for each in self.standing(allies=allies))}
        options = [each for each in self.state.sw.creatures if each.id in likely]
        return self.picker(
            label,
            options,
            self.draft.target,
            lambda new: replace(self.draft, target=new, skill=""),
            "Sem ficha",
        )

    def origins(self, roll: SwSentence[Any], name: str) -> tuple[Step, ...]:
        """The working of the actor's die, unless the text brought its own."""
        own = name and "dado" not in roll.written
        return origins.die(self.actor, name, self.house) if own else ()

    def bound(
        self,
        roll: Roll[Any],
        settle: Settle,
        *controls: Maybe,
        after: tuple[Maybe, ...] = (),
        refusal: str = "",
        acts: bool = True,
        origins: Iterable[Step] = (),
    ) -> Bound:
        """The roll with its actor. One that `acts` warns of what stops the actor, but goes on."""
        actor, side = self.actor, self.state.sw
        cost = roll.pe_spent() if isinstance(roll, SwSentence) else 0
        stops = [
            status.fate(self.state, actor),
            *(
                name
                for name in ("Atordoado", "Indefeso", "Imobilizado", "Inconsciente")
                if actor.has(name)
            ),
        ]
        warning = (
            acts
            and any(stops)
            and f"{actor.name}: {listed(filter(None, stops))}. Só role se o mestre deixar."
        )
        others = [each for each in side.creatures if each.id != actor.id and not derived.gone(each)]
        anyone = self.picker(
            "Qualquer alvo",
            others,
            self.draft.target,
            lambda new: replace(self.draft, target=new, skill=""),
        )
        recast = group(
            "Quem rola, e contra quem",
            self.picker(
                "Quem rola",
                side.creatures,
                actor.id,
                lambda new: Draft(self.draft.text, new, spare=self.draft.spare),
            ),
            anyone if self.draft.target is not None else None,
            fold=True,
        )
        target = self.target
        return Bound(
            roll,
            self.draft,
            who=actor.name + (f" → {target.name}" if target else ""),
            settle=settle,
            costly=True,
            confirm=not self.chosen,
            refusal=refusal or why_not(lambda: harm.spend_pe(actor, cost)),
            controls=(text(warning, "bad") if warning else None, *controls),
            after=(*after, recast if others else None),
            origins=tuple(origins),
        )
