"""Charts of exact odds."""

import re
from html import unescape

from build_scripts.pages.book import compile_book


def chart(name):
    """Each row's percentages, as drawn and as described."""
    html = unescape(compile_book({"page.md": f"`gráfico: {name}`"}).pages["page.md"])
    # The first picture is the one for the default switches.
    html = html.partition("</svg>")[0]
    rows = re.findall(r'rv-chart-row">(.*?)</text>', html)
    columns = [re.findall(r">([<>]?\d+%)<", group) for group in re.findall(r"<g .*?</g>", html)]
    drawn = dict(zip(rows, map(list, zip(*columns, strict=True)), strict=True))
    lines = re.findall(r"(\S[^:]*): (.*?)\.", re.search(r"<desc>(.*)</desc>", html)[1])
    assert {row: re.findall(r"[<>]?\d+%", cells) for row, cells in lines} == drawn
    return drawn


def test_the_charts_agree_with_paper():
    pools = chart("outline.acao")
    assert pools["0 dados"] == ["0%", "3%", "22%", "75%"]
    assert pools["2 dados"] == ["3%", "28%", "44%", "25%"]
    # A d4 reaches 6 with a 4 and then anything but a 1: 3 in 16.
    assert chart("sw.teste")["CD 6"] == ["19%", "17%", "38%", "50%", "58%"]
    # In 1,296ths: 4 segments take 2+2, 3+1, 3+2 or 3+3, which is 100 + 32 + 20 + 1.
    assert chart("outline.relogio")["2 ações"] == ["12%", "<1%", "0%"]
