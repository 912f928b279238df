"""House rules: where a table may pick another reading of the source."""

from rollerlib.core.frozen import frozen


@frozen
class Switch:
    """A ruling with more than one playable reading. `options` maps keys to labels, ours first."""

    ruling: str
    rule: str
    title: str
    options: tuple[tuple[str, str], ...]

    @property
    def default(self) -> str:
        """The key of our reading."""
        return self.options[0][0]


@frozen
class HouseRules:
    """The switches that a table changed, as (ruling id, option key)."""

    changed: tuple[tuple[str, str], ...] = ()

    def __getitem__(self, switch: Switch) -> str:
        """The key of the reading in force."""
        for ruling, key in self.changed:
            if ruling == switch.ruling:
                return key
        return switch.default

    def setting(self, switch: Switch, key: str) -> "HouseRules":
        """The same rules with one switch moved."""
        kept = [pair for pair in self.changed if pair[0] != switch.ruling]
        moved = [] if key == switch.default else [(switch.ruling, key)]
        return HouseRules(tuple(sorted(kept + moved)))


DEFAULTS = HouseRules()
