"""Takes out of a site's pages the games that it does not offer, and the links to them."""

import re
from collections.abc import Callable, Collection, Mapping

from ..shared.addresses import linked_file, split_link
from ..shared.page import RULE_LINK
from .game_passages import cut_game_passages
from .offered_games import GAME_IDS, defines_a_rule, hidden_pages

_MARKDOWN_LINK = re.compile(r"(?<!!)\[(?P<words>[^\[\]]+)\]\((?P<link>[^)\s]+)\)(?:\{[^}\n]*\})?")


def without_missing_games(
    texts: Mapping[str, str], offered: Collection[str], left_out: Collection[str] = ()
) -> Mapping[str, str]:
    """The pages that stay, with each link to a missing rulebook or page reduced to its words."""
    hidden = hidden_pages(texts, offered)
    cut = {path: cut_game_passages(text, offered) for path, text in texts.items()}
    kept = {path: text for path, text in cut.items() if text is not None and path not in hidden}
    gone = {*left_out, *(texts.keys() - kept.keys())}
    missing = [game for game in GAME_IDS if not _has_rulebook(game, kept)]
    prefixes = tuple(start for game in missing for start in (f"{RULE_LINK}{game}.", f"{game}/"))

    def is_missing(target: str) -> bool:
        is_another_file = not target.startswith(RULE_LINK) and not target.endswith(".md")
        if target in kept or (is_another_file and "." in target.rpartition("/")[2]):
            return False
        return target in gone or target.startswith(prefixes)

    if not missing and not gone:
        return kept
    return {path: unlink(text, path, is_missing) for path, text in kept.items()}


def unlink(text: str, path: str, is_missing: Callable[[str], bool]) -> str:
    """The page, on the same lines, with only the words of each link to a missing file or rule."""

    def replacement(match: re.Match[str]) -> str:
        link = match["link"]
        target = link if link.startswith(RULE_LINK) else linked_file(split_link(link)[0], path)
        return match["words"] if is_missing(target) else match[0]

    return _MARKDOWN_LINK.sub(replacement, text)


def _has_rulebook(game: str, texts: Mapping[str, str]) -> bool:
    """Whether the site has more of a game than its Ficha and its Mesa."""
    panels = (f"{game}/ficha.md", f"{game}/mesa.md")
    return any(
        (path.startswith(f"{game}/") and path not in panels) or defines_a_rule(game, text)
        for path, text in texts.items()
    )
