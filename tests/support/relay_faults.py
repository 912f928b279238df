"""The ways in which the proxy of tests/support/relays.py imitates public relays."""

import json
import time
from dataclasses import dataclass, field
from typing import Any, Literal

import nostr_sdk

Event = dict[str, Any]

_AUTH_KIND = 22242
_AUTH_WINDOW_SECONDS = 600
_NEEDS_AUTH = "auth-required: identify yourself first"


@dataclass
class Faults:
    """By default there are none, beyond the limits on size and dates that strfry has."""

    events_per_minute: int | None = None
    """For each key, with the refused events counted too."""
    max_event_bytes: int = 65_536
    max_seconds_ahead: int | None = 900
    max_seconds_behind: int | None = None
    date_refusal: str | None = None
    """These words refuse a date, in place of strfry's."""
    event_refusal: str | None = None
    """Refuse every event with these words."""
    request_refusal: str | None = None
    """Answer every subscription with a CLOSED that has these words."""
    refuses_by: Literal["ok", "notice", "close"] = "ok"
    """How a refusal of an event is told."""
    requires_auth: Literal["to read", "to write"] | None = None
    stores_nothing: bool = False
    """Say OK to an event and echo it to its sender, but keep nothing."""
    withholds_eose: bool = False
    superseded_answer: tuple[bool, str] | None = None
    """The answer to an event that the real relay refuses, as it does one that is out of date."""
    _arrivals: list[tuple[str, float]] = field(default_factory=list)

    def pass_a_minute(self) -> None:
        """Start the rate limit's count again, for a test that moves the phone's clock on."""
        self._arrivals.clear()

    def refuse_request(self, is_authenticated: bool) -> str | None:
        if self.requires_auth == "to read" and not is_authenticated:
            return _NEEDS_AUTH
        return self.request_refusal

    def refuse_event(self, event: Event, is_authenticated: bool) -> str | None:
        if self.requires_auth and not is_authenticated:
            return _NEEDS_AUTH
        if self._is_over_the_rate(event["pubkey"]):
            return "rate-limited: slow down"
        if (size := serialised_size(event)) > self.max_event_bytes:
            return f"invalid: event too large: {size}"
        ahead = event["created_at"] - time.time()
        if self.max_seconds_ahead is not None and ahead > self.max_seconds_ahead:
            return self.date_refusal or "invalid: created_at too late"
        if self.max_seconds_behind is not None and -ahead > self.max_seconds_behind:
            return self.date_refusal or "invalid: created_at too early"
        return self.event_refusal

    def refuse_authentication(self, event: Event, url: str, challenge: str) -> str | None:
        """The checks that NIP-42 asks of a relay."""
        tags = dict(event["tags"])
        is_signed = nostr_sdk.Event.from_json(json.dumps(event)).verify()
        if not is_signed or event["kind"] != _AUTH_KIND:
            return "invalid: not an authentication"
        if (tags.get("relay"), tags.get("challenge")) != (url, challenge):
            return "invalid: wrong relay or challenge"
        if abs(event["created_at"] - time.time()) > _AUTH_WINDOW_SECONDS:
            return "invalid: created_at is too far from now"
        return None

    def _is_over_the_rate(self, sender: str) -> bool:
        if self.events_per_minute is None:
            return False
        now = time.monotonic()
        self._arrivals.append((sender, now))
        recent = [key for key, arrival in self._arrivals if now - arrival < 60]
        return recent.count(sender) > self.events_per_minute


def serialised_size(event: Event) -> int:
    return len(json.dumps(event, separators=(",", ":")).encode())
