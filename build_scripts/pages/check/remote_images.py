"""Tells the author of the images on other hosts, which no offline copy can hold."""

from html import unescape
from html.parser import HTMLParser

from ..read.sections import to_html
from ..shared.addresses import EXTERNAL_LINK
from ..shared.mistakes import Mistakes


class _RemoteImages(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.addresses: list[str] = []
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        address = dict(attrs).get("src") or ""
        if tag == "img" and EXTERNAL_LINK.match(address) and not address.startswith("data:"):
            self.addresses.append(address)


def notice_remote_images(path: str, text: str, drawn: str, mistakes: Mistakes) -> None:
    """Give one notice for a page that has any, at the first. `text` is the page as written."""
    if "//" not in text or ("![" not in text and "<img" not in text.lower()):
        return
    addresses = _RemoteImages(to_html(drawn)).addresses
    if not addresses:
        return
    lines = enumerate(text.split("\n"), start=1)
    line = next((number for number, each in lines if addresses[0] in unescape(each)), 1)
    others = f" Nesta página há mais {len(addresses) - 1} assim." if len(addresses) > 1 else ""
    mistakes.notice(
        path,
        line,
        f"A imagem {addresses[0]} está em outro site, e não aparece sem sinal. Para ela aparecer, "
        f"salve-a junto da página.{others}",
    )
