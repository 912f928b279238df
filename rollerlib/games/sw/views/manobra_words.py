"""What a manobra gives and costs in one attack, in the few words that the attack form has."""

from rollerlib.core.words import capitalized, dotted
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.rules import narration
from rollerlib.games.sw.rules.damage import Damage
from rollerlib.games.sw.rules.manobras import stacking
from rollerlib.games.sw.rules.manobras.manobra import Hit, Manobra
from rollerlib.games.sw.views.attack_draft import AttackOrManobra

# These say in one short line what no number of the attack shows.
_IN_SHORT = {
    "investida": "Corre até o alvo",
    "provocar": "O alvo ataca pior os outros",
}


def effect(manobra: Manobra, before: Ataque, after: Ataque) -> str:
    """What the manobra gains, as before → after. One that changes no number says what it does."""
    gains = []
    if after.da.level > before.da.level:
        gains.append(_die_change(before, after))
    if _strength(_damage(after)) > _strength(_damage(before)):
        gains.append(f"dano {_damage(before)} → {_damage(after)}")
    if manobra.is_house or manobra.is_form or manobra.word in {"giratorio", "trespassar"}:
        return dotted(capitalized(dotted(*gains)) if manobra.is_house else "", manobra.summary)
    if after.attack_count > before.attack_count:
        each = "" if after.anunciar else "; chance de cada um"
        gains.append(f"{after.attack_count} ataques{each}")
    on_hit = dotted(*(each.words() for each in manobra.on_hit(Hit(0, 0))))
    return capitalized(dotted(_IN_SHORT.get(manobra.word, on_hit), *gains)) or manobra.summary


def costs(manobra: Manobra, before: Ataque | None, after: AttackOrManobra) -> list[str]:
    """What the manobra takes. With no `before`, the roll is the manobra's own. Some are empty."""
    ce = after.ce - (before.ce if before else 0)
    is_die_lower = after.da.level < (before.da.level if before else after.dado.level)
    damage = ""
    if before and isinstance(after, Ataque):
        is_weaker = _strength(_damage(after)) < _strength(_damage(before))
        damage = f"dano {_damage(before)} → {_damage(after)}" if is_weaker else ""
    return [
        f"CE {ce}" if ce > 0 else "",
        _die_change(before, after) if is_die_lower else "",
        damage,
        "ação total" if manobra.whole_turn else "",
        "fica Vulnerável" if manobra.vulneravel else "",
        "o alvo ataca antes" if manobra.provokes else "",
    ]


def _die_change(before: Ataque | None, after: AttackOrManobra) -> str:
    old, new = before.da if before else after.dado, after.da
    if after.knows("dado"):
        return f"DA {old} → {new}"
    return f"DA {narration.levels(new.level - old.level)}"


def _damage(roll: Ataque) -> Damage:
    return stacking.shifted_damage(roll.dano, roll.shifts)


def _strength(damage: Damage) -> int:
    """The most that the dice show before any re-roll, which tells a gain from a loss."""
    dice = [damage.dd] * damage.count + ([damage.arma] if damage.arma else [])
    return sum(each.sides + each.modifier for each in dice) + damage.flat
