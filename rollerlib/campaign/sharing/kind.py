"""`ShareKind`: how one kind of thing is packed, shown on arrival and taken in."""

from abc import ABC, abstractmethod
from typing import ClassVar, Literal

from rollerlib import protocol
from rollerlib.campaign.commands import Context
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Id
from rollerlib.core.frozen import frozen
from rollerlib.protocol import Action, Block, Buttons, Destinations, Text

# How to take a parcel in. Given a namesake, "add" keeps both, "replace" takes the one that arrives
# and "skip" leaves that one out. "template" keeps what arrives as a model.
Way = Literal["add", "replace", "skip", "template"]


@frozen
class Order:
    """What a button asks to share. With no `ids`, the order is for all there is of its kind."""

    kind: str
    ids: tuple[Id, ...] = ()
    notes: bool = True


@frozen
class WayIn:
    """A button that takes a parcel in, and then goes to the page at `href`."""

    label: str
    way: Way
    href: str
    hint: str = ""


@frozen(kw_only=True)
class Preview:
    """What a parcel holds, and what its receiver may do.

    `action` is a button that takes nothing in, and `targets` apply a shared roll's result.
    """

    title: str
    blocks: tuple[Block | None, ...]
    ways_in: tuple[WayIn, ...] = ()
    action: Action | None = None
    result: protocol.Verdict | None = None
    targets: tuple[Buttons | Destinations | Text, ...] = ()


class ShareKind(ABC):
    """One kind of thing that travels. It goes as a small campaign that holds nothing else."""

    # The kind's name in a link. A released name never changes.
    NAME: ClassVar[str]
    WAYS: ClassVar[tuple[Way, ...]] = ("add", "replace")

    @abstractmethod
    def pack(self, state: Campaign, order: Order, /) -> Campaign:
        """Copy what an order names into a campaign of its own."""

    @abstractmethod
    def title(self, state: Campaign, packed: Campaign, /) -> str:
        """The title of the share sheet."""

    def options(self, _state: Campaign, _order: Order, /) -> list[Block | None]:
        """The blocks with which the sender changes what goes."""
        return []

    def chat_line(self, _state: Campaign, /) -> str:
        """A line to paste in a chat beside the link."""
        return ""

    @abstractmethod
    def is_whole(self, arrived: Campaign, /) -> bool:
        """Whether a parcel holds what this kind needs. A link may lie."""

    @abstractmethod
    def preview(self, state: Campaign, arrived: Campaign, /) -> Preview:
        """Show a parcel to its receiver. Looking changes nothing."""

    @abstractmethod
    def accept(self, context: Context, state: Campaign, arrived: Campaign, way: Way, /) -> Campaign:
        """Take a parcel into the receiver's campaign, in one of the `WAYS`."""
