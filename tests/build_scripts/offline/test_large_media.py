"""Large files stay out of the first download, and the author hears of it."""

from build_scripts.offline.large_media import on_demand, on_demand_notices

MB = 1_000_000


def test_a_large_file_of_the_authors_waits_but_no_page_or_engine_does():
    sizes = {"mapa.png": 2 * MB, "assets/tema.mp3": 2 * MB + 1}
    sizes |= {"": 9 * MB, "v1.2/": 9 * MB, "assets/rv/engine-a/python.xz": 9 * MB}
    assert on_demand(sizes) == ["assets/tema.mp3"]


def test_of_73_mb_of_images_the_smallest_20_are_kept_and_the_notice_counts_the_rest():
    sizes = {f"arte/{n:02}.jpg": MB for n in range(70)} | {"capa.png": 3 * MB}
    assert len(on_demand(sizes)) == 51
    (notice,) = on_demand_notices(sizes, "docs")
    assert notice.startswith("docs/capa.png:1: 53,0 MB ficam fora da cópia sem sinal")
    assert "e mais 46" in notice


def test_a_small_site_gets_no_notice():
    assert on_demand_notices({"mapa.png": MB}, "docs") == []
