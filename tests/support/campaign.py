"""Plays a campaign through `rollerlib.api.handle`, as the page does. It knows neither game.

    phone = Phone()
    phone.roll("outline: ação 2 risco alto", 4, 1)   # a chip, and the faces that come up
    phone.tap("Resistir")                            # a button, by its label or spoken name
    phone.tap("+", under="Bravura")                  # `under` is any title or label around it
    phone.tap("DES 1", 6, 2)                         # a button that rolls, and its faces
    phone.tap("4 segmentos", typed="Alarme")         # a button beside a text box
    phone.write("Nome", "Bia")                       # a field that saves as it is typed

Given faces go in as physical dice. Without them, dice come from a seed.
"""

import json
from base64 import b64encode
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from rollerlib import Refused
from rollerlib.api import handle_json
from tests.support.site_catalog import OUR_CATALOG

Json = dict[str, Any]

_ACTION_KEYS = ("send", "roll", "form", "panel", "href", "aim")
_DRAWING_KEYS = ("icon", "colour", "shape", "level")
_DRAFT_KEYS = ("draft", "ready", "baseline", "ranked_by", "form_after")
_SIGNS = {"less": "−", "more": "+"}


@dataclass(frozen=True)
class Control:
    """Something to tap or to type in. `around` are the titles and labels that enclose it.

    `takes` is "text" or "segment" if its command needs a `value` from the player.
    """

    label: str
    around: tuple[str, ...]
    action: Json
    takes: str = ""

    def __str__(self) -> str:
        return " / ".join((*self.around, self.label))


def controls(view: Any, around: tuple[str, ...] = (), takes: str = "") -> Iterator[Control]:
    """Every control in a view, a form or a block, folded or not."""
    if isinstance(view, list):
        for each in view:
            yield from controls(each, around, takes)
    if not isinstance(view, dict):
        return
    kind = view.get("type")
    if kind is None and "label" in view and any(key in view for key in (*_ACTION_KEYS, "refusal")):
        yield Control(view["label"], around, view, takes)
        return
    name = view.get("title") or view.get("label") or view.get("name") or ""
    if kind and "send" in view:
        yield Control(
            name, around, {"send": view["send"]}, "text" if kind == "field" else "segment"
        )
    inside = (*around, name) if name else around
    if view.get("ready"):
        yield Control("Rolar", inside, {"roll": view["ready"]})
    for key, each in view.items():
        if key in _SIGNS and each:
            yield Control(_SIGNS[key], inside, each)
        else:
            yield from controls(each, inside, "text" if kind == "entry" else "")


def words(view: Any) -> str:
    """All that a view says, one piece to a line."""
    if isinstance(view, dict):
        view = [
            each
            for key, each in view.items()
            if key not in {*_ACTION_KEYS, "type", "odds_key", *_DRAFT_KEYS, *_DRAWING_KEYS}
        ]
    if isinstance(view, list):
        return "\n".join(filter(None, map(words, view)))
    return view if isinstance(view, str) else ""


def ids_in(value: Any) -> Iterator[int]:
    """Every id in a save."""
    if isinstance(value, dict):
        if type(value.get("id")) is int:
            yield value["id"]
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            yield from ids_in(each)


class Phone:
    """One player's page. A refusal raises `Refused`, and changes nothing.

    Its ids count up, so that two phones which play alike end with equal saves. Without
    `counts_ids`, they are random, as in the page.
    """

    counts_ids = True
    catalog = OUR_CATALOG
    # At a live table, this hands each change to the other phones.
    on_change: Callable[["Phone"], None] | None = None

    def __init__(self, save: Json | None = None, seed: int = 0) -> None:
        self.save = save
        self.seed = seed
        self.views: Json = {}
        self.history: list[str] = []
        self.private_history: list[str] = []
        # The lines that this phone wrote, with their marks, as the page stores them.
        self.lines: list[Json] = []
        self.label = ""
        self.is_label_private = False
        self.form: Json | None = None
        self.panel = ""
        self.redraw()

    @property
    def state(self) -> Json:
        """The saved campaign."""
        return self.save["campaign"]

    @property
    def seat(self) -> Json:
        """What only this device knows of the campaign."""
        return self.state["seat"]

    @property
    def last(self) -> Json:
        """The view of the latest roll."""
        return self.views["last"]

    @property
    def sheet(self) -> Json:
        """What the roll sheet shows."""
        panel = self.views["panels"].get(self.panel)
        return self.form or panel or self.views["paused"] or self.last or {}

    def ask(self, op: str, **request: Any) -> Json:
        """Send a request about this campaign, without keeping the reply."""
        self.seed += 1
        context = {"seed": self.seed, "panels": [self.panel] if self.panel else []}
        if self.save is not None:
            context["save"] = self.save
        if self.counts_ids:
            context["first_id"] = 1 + max(ids_in(self.save), default=0)
        reply = json.loads(handle_json(json.dumps({"op": op, **context, **request}), self.catalog))
        if "refusal" in reply:
            raise Refused(reply["refusal"]["message"])
        return reply

    def open(self, panel: str) -> Json:
        """Show a panel in the sheet. Its controls are then found first."""
        self.form, self.panel = None, panel
        self.redraw()
        return self.sheet

    def redraw(self) -> None:
        """Draw the views again, as when another tab has changed the campaign."""
        self._take(self.ask("view"))

    def send(self, command: Json) -> None:
        """Run a command."""
        self._take(self.ask("apply", command=command))

    def roll(self, draft: str | Json, *faces: int | str, physical: bool = False) -> None:
        """Tap a chip. It opens a form if a value is missing."""
        draft = {"text": draft} if isinstance(draft, str) else draft
        reply = self.ask("start", **draft, physical=physical or bool(faces))
        self.form, self.panel = reply.get("form"), ""
        if self.form is None:
            self._take(reply)
        self.answer(*faces)

    def answer(self, *faces: int | str) -> None:
        """Give a paused roll its faces, and its choices by their labels."""
        for face in faces:
            assert self.views["paused"], f"No roll waits for {face}. {words(self.sheet)}"
            offered = list(controls(self.views["paused"]["ask"]))
            chosen = [each for each in offered if each.takes or each.label == str(face)]
            assert chosen, f"{face} is not among {[each.label for each in offered]}"
            self.use(chosen[0], typed=str(face))

    def find(self, label: str, under: str = "") -> Control | None:
        """The one control of that name in the sheet, or else in the Fichas and Mesas."""
        for layer in self._layers():
            found = {
                json.dumps([each.action.get(key) for key in _ACTION_KEYS]): each
                for each in controls(layer)
                if label in {each.label, each.action.get("name")} and under in {"", *each.around}
            }
            assert len(found) < 2, f"Say `under`: {[str(each) for each in found.values()]}"
            if found:
                return next(iter(found.values()))
        return None

    def tap(self, label: str, *faces: int | str, under: str = "", typed: str | int = "") -> None:
        """Tap a button, and give the faces if it rolls."""
        control = self.find(label, under)
        assert control, f"No “{label}”. The sheet has {[str(c) for c in controls(self.sheet)]}"
        self.use(control, typed=typed, physical=bool(faces))
        self.answer(*faces)

    def write(self, label: str, value: str, under: str = "") -> None:
        """Type in a field."""
        self.tap(label, under=under, typed=value)

    def use(self, control: Control, *, typed: str | int = "", physical: bool = False) -> None:
        """Do what the page's `runAction` does with a control, even one no longer on show."""
        action = control.action
        if "refusal" in action:
            raise Refused(action["refusal"])
        if "roll" in action:
            self.roll(action["roll"], physical=physical)
        if "form" in action:
            self.form, self.panel = self.ask("form", **action["form"])["form"], ""
        if "send" in action:
            before = self._roll_in_hand()
            self.send({**action["send"], "value": typed} if control.takes else action["send"])
            if self._roll_in_hand() != before or action.get("resumes"):
                self.form, self.panel = None, ""
        if "form_after" in action:
            self.form, self.panel = self.ask("form", **action["form_after"])["form"], ""
        if "panel" in action:
            self.open(action["panel"])
        if "href" in action:
            self.form, self.panel = None, ""

    def export(self) -> bytes:
        """The file that the page downloads."""
        history = [{"at": "2026-01-01T00:00:00.000Z", "text": text} for text in self.history]
        text = json.dumps({**self.save, "history": history}, indent=2, ensure_ascii=False)
        # As JSON.stringify does, this escapes half of a surrogate pair.
        return f"{text}\n".encode(errors="backslashreplace")

    @classmethod
    def importing(cls, file: bytes) -> "Phone":
        """Another phone, with the campaign in a file."""
        reply = cls().ask("import", base64=b64encode(file).decode())
        phone = cls(reply["save"])
        phone.history = [line["text"] for line in reply["history"]]
        return phone

    def _layers(self) -> Iterator[Any]:
        """The places to look for a control. A form's "Todas" counts as one more of its folds."""
        yield self.sheet
        for block in self.form["blocks"] if self.form else ():
            if block.get("rest"):
                request = {"op": "form", "save": self.save, **block["rest"]["form"]}
                yield json.loads(handle_json(json.dumps(request)))["form"]
        yield list(self.views["panels"].values())

    def _roll_in_hand(self) -> tuple[Any, Any]:
        paused = self.views["paused"]
        return self.last and self.last["id"], paused and (paused["id"], paused["answers"])

    def _keep_lines(self, reply: Json) -> None:
        for at, (text, marks) in enumerate(zip(reply["log"], reply["marks"], strict=True)):
            line = {"at": "2026-01-01T20:00:00.000Z", "text": text, "change": str(self.seed)}
            secrecy = {"private": True} if at in reply["private_lines"] else {}
            self.lines.append(line | marks | secrecy)

    def _take(self, reply: Json) -> None:
        self.save, self.views = reply["save"], reply["views"]
        if reply.get("changed"):
            self.history += reply["log"]
            self.private_history += [reply["log"][at] for at in reply["private_lines"]]
            self._keep_lines(reply)
            self.label, self.is_label_private = reply["label"], reply["is_label_private"]
            if self.on_change:
                self.on_change(self)


def priced_buttons(form: Json) -> list[Json]:
    """The buttons of a form that show odds, each with its control's label and its place."""

    def within(block: Json, folded: bool) -> Iterator[Json]:
        for inner in block.get("blocks", []):
            yield from within(inner, folded or block.get("fold", False))
        for pick in block.get("picks", []):
            yield from within(pick, True)
        for at, button in enumerate(block.get("actions") or (None, block.get("more"))):
            if button and "odds_key" in button:
                draft = button.get("roll") or button["form"]
                yield {"group": block["label"], "at": at, "draft": draft, "folded": folded}

    return [each for block in (form, form["ask"] or {}) for each in within(block, False)]
