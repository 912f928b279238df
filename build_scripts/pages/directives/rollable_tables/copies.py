"""Tells apart the copies of a rollable table that embeds put on one page."""

import re
import zlib

# A page's own tables are still Markdown, so a table in HTML is an embed's copy.
_COPY = re.compile(r"<table\b.*?</table>")
_PLACE = re.compile(r' data-(?:row|cell)="(\w+)')


def tell_copies_apart(drawn: str) -> str:
    """The page with a new place for each repeated table, so that a roll lights only its own."""
    taken = set(_PLACE.findall(_COPY.sub("", drawn)))

    def with_own_places(copy: re.Match[str]) -> str:
        html = copy[0]
        for place in dict.fromkeys(_PLACE.findall(html)):
            own = place
            while own in taken:
                own = f"{zlib.crc32(own.encode()):x}"
            taken.add(own)
            html = re.sub(rf"\b{place}\b", own, html)
        return html

    return _COPY.sub(with_own_places, drawn)
