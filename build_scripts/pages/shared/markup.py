"""HTML that survives being placed in Markdown."""

import re

# The last three are what makes a bare address a link.
_MARKUP_CHARACTERS = re.compile(r"""[&<>"'`*_~\[\]\\|{}]|@|:(?=//)|(?<=www)\.""", re.IGNORECASE)


def escape(text: str) -> str:
    """Escape for HTML, and hide what Markdown would act on, so that the text stays text."""
    return _MARKUP_CHARACTERS.sub(lambda match: f"&#{ord(match[0])};", text)


def as_hyphens(text: str) -> str:
    """The text with every dash and minus sign replaced by the keyboard's hyphen."""
    return re.sub(r"[−‐-―]", "-", text)


def tag(name: str, content: str = "", **attributes: str | int | None) -> str:
    """An element around `content`, which is HTML.

    In an attribute's name, `_` stands for `-`. An attribute whose value is None is left out.
    """
    written = "".join(
        f' {key.strip("_").replace("_", "-")}="{escape(str(value))}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{content}</{name}>"
