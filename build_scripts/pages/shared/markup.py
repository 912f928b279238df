"""HTML that survives being placed in Markdown."""

import re

# The last three are what makes a bare address a link.
_ACTIVE = re.compile(r"""[&<>"'`*_~\[\]\\|{}]|@|:(?=//)|(?<=www)\.""", re.IGNORECASE)


def escape(text: str) -> str:
    """Escape for HTML, and hide what Markdown would act on, so that the text stays text."""
    return _ACTIVE.sub(lambda match: f"&#{ord(match[0])};", text)


def as_hyphens(text: str) -> str:
    """With every dash and minus sign as the one on the keyboard."""
    return re.sub(r"[−‐-―]", "-", text)


def tag(name: str, content: str = "", **attributes: str | int | None) -> str:
    """`content` is HTML. In attribute names, `_` stands for `-`; None leaves one out."""
    written = "".join(
        f' {key.strip("_").replace("_", "-")}="{escape(str(value))}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{content}</{name}>"
