"""The buttons that put another phone's result on one of this phone's creatures."""

from rollerlib.campaign import applied
from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.views.blocks import action, buttons, text
from rollerlib.core.play import Play
from rollerlib.core.words import dotted, fold
from rollerlib.games.sw import wording
from rollerlib.games.sw.language.heard import Acerto, Resisti
from rollerlib.games.sw.rolls import attack_inputs, receiving
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.seat import Announcement, seat_of
from rollerlib.games.sw.state import sw_of
from rollerlib.protocol import Action, Buttons, Text


def received_result(state: Campaign, arrived: Campaign) -> list[Buttons | Text | None]:
    """A button for each creature that may be the target, with what the result would do to it."""
    told = seat_of(arrived).announcement
    if told is None:
        return []
    if state.last and state.last.id == told.roll:
        return [text("Esta rolagem foi feita neste celular.")]
    if applied.was_applied(state, told.roll):
        return [text("Este resultado já foi aplicado.", "mixed")]
    targets = _likeliest_first(state, told)
    if told.damage or not told.effect.empty:
        return [buttons("Aplicar em", *(_apply_button(state, told, each) for each in targets))]
    if not told.question:
        return []
    return [buttons("Contra quem foi?", *(_answer_button(state, told, each) for each in targets))]


def _likeliest_first(state: Campaign, told: Announcement) -> list[Creature]:
    """The target's namesake, then the roller's enemies who still stand, then everybody else."""
    roller = receiving.namesake(state, told.by)
    living = [each for each in sw_of(state).creatures if not derived.is_gone(each)]

    def rank(each: Creature) -> tuple[bool, bool, bool]:
        is_ally = roller is not None and roller.hero == each.hero
        return fold(each.name) != fold(told.to), is_ally, derived.is_down(each, state.house)

    return sorted((each for each in living if each != roller), key=rank)


def _apply_button(state: Campaign, told: Announcement, target: Creature) -> Action:
    source = wording.name_of(state, receiving.source_of(state, told, target))
    effects = receiving.effects_on(state, told, target)
    words = dotted(*(wording.effect_words(each, source) for each in effects))
    return action(
        target.name,
        receiving.apply_received(told, target.id),
        href="sw/mesa/" if len(sw_of(state).creatures) > 1 else "sw/ficha/",
        hint=dotted(words or "sem efeito", _why_it_would_miss(state, told, target)),
        name=f"Aplicar em {target.name}",
        refusal=receiving.why_not_on(state, told, target),
        style="primary" if fold(target.name) == fold(told.to) else "",
        once=True,
    )


def _why_it_would_miss(state: Campaign, told: Announcement, target: Creature) -> str:
    """The sender may have rolled against a lower Proteção than the creature has here."""
    if not told.question or told.is_grapple_move:
        return ""
    total = receiving.read(Acerto, told.question, state)
    roll = attack_inputs.with_protecao(total.writing(manobra=""), sw_of(state), target)
    if roll.play(Play(())).outcome == "sucesso":
        return ""
    return f"mas {roll.total} erra a Proteção {roll.guard.protecao(roll.protecao)}"


def _answer_button(state: Campaign, told: Announcement, target: Creature) -> Action:
    """A total that is still to be judged opens the target's half, where it may parry or resist."""
    question = receiving.read(Resisti if told.is_grapple_move else Acerto, told.question, state)
    source = receiving.source_of(state, told, target)
    return action(target.name, form=Draft(question.text(), target.id, target=source))
