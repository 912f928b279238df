"""House rules: the places where a group may pick another reading of the rulebook."""

from rollerlib.core.frozen import frozen


@frozen
class Switch:
    """A ruling with more than one playable reading.

    `options` pairs each reading's key with its label. The first is the site's own reading.
    `also_changes` has the other rulings that the switch overrules, wholly or in part.
    """

    ruling: str
    rule: str
    title: str
    options: tuple[tuple[str, str], ...]
    also_changes: tuple[str, ...] = ()

    @property
    def default(self) -> str:
        """The key of the reading that applies until a group picks another."""
        return self.options[0][0]

    def label_of(self, key: str) -> str:
        """What players call one of the readings."""
        return dict(self.options)[key]


@frozen
class HouseRules:
    """The switches that a group changed, as (ruling id, option key)."""

    changed: tuple[tuple[str, str], ...] = ()

    def __getitem__(self, switch: Switch) -> str:
        """The key of the reading in force."""
        for ruling, key in self.changed:
            if ruling == switch.ruling:
                return key
        return switch.default

    def setting(self, switch: Switch, key: str) -> "HouseRules":
        """A copy of these house rules with one switch set to `key`."""
        changed = [pair for pair in self.changed if pair[0] != switch.ruling]
        if key != switch.default:
            changed.append((switch.ruling, key))
        return HouseRules(tuple(sorted(changed)))


DEFAULTS = HouseRules()
