"""An image on another host gets a notice, since it is missing with no signal."""

from build_scripts.pages.book import compile_book


def notices(text):
    return compile_book({"a.md": text}).notices


def test_the_notice_names_the_first_image_and_counts_the_others():
    (notice,) = notices(
        '# Vale\n\n![Mapa](https://example.org/m.png?a=1&b=2)\n\n<img src="//example.org/t.png">\n'
    )
    assert notice.startswith("docs/a.md:3: A imagem https://example.org/m.png?a=1&b=2 está em")
    assert "mais 1" in notice


def test_a_link_an_example_and_an_embedded_image_get_none():
    text = "[Site](https://example.org) `![a](https://example.org/m.png)` ![b](data:image/png;,//)"
    assert notices(text) == []
