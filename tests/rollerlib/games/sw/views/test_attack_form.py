"""The attack form: its two picks, the manobras that it offers, the PE, and the named targets."""

import pytest

from rollerlib import Refused
from tests.support.campaign import Json, words
from tests.support.sw import BOW, SwPhone, ana, foe, options, shortlist, ticked

WARNED = "Só se o mestre deixar"


def picks(form: Json) -> list[tuple[str, str]]:
    block = next(block for block in form["blocks"] if block["type"] == "picks")
    return [(pick["title"], pick["detail"]) for pick in block["picks"]]


def ranked(form: Json) -> dict[str, str]:
    offered = options(form).items()
    return {title: each["ranked_by"]["text"] for title, each in offered if "ranked_by" in each}


def with_all(phone: SwPhone) -> Json:
    phone.prepare("ataque")
    phone.tap("Todas")
    return phone.form


def name_target(phone: SwPhone, name: str, protecao: int, resistencia: int) -> None:
    phone.prepare(f"ataque proteção {protecao} resistência {resistencia}")
    phone.tap("Guardar o alvo", typed=name)


def named(phone: SwPhone) -> list[str]:
    return [each["name"] for each in phone.seat["sw"]["named_targets"]]


def test_the_picks_show_the_dice_and_the_defences_in_force() -> None:
    phone = SwPhone.of(ana(), foe("Zumbi", "Flanqueado"))
    phone.prepare("ataque com poderoso")
    assert picks(phone.form) == [("Espada", "d6 · d10+d6"), ("Zumbi", "Prot. 1 · Resist. 6")]
    assert "Flanqueado: Proteção 3 → 1" in words(phone.form)
    assert phone.form["heading"] == {"what": "Ataque de", "who": "Ana"}


def test_a_manobra_says_what_it_gives_and_what_it_costs() -> None:
    offered = options(SwPhone.of(ana(), foe()).prepare("ataque"))
    poderoso, investida = offered["Ataque Poderoso"], offered["Investida"]
    assert (poderoso["effect"], poderoso["costs"]) == (
        "Dano d8+d6 → d10+d6",
        ["CE 2", "DA d8 → d6"],
    )
    assert investida["effect"].endswith("DA d8 → d10")
    assert investida["costs"] == ["ação total", "fica Vulnerável"]


def test_what_is_refused_is_left_out_and_what_is_warned_of_says_why() -> None:
    offered = options(with_all(SwPhone.of(ana(weapons=[BOW]), foe())))
    assert offered.keys().isdisjoint({"Investida", "Atirar Múltiplas Flechas", "Ataque Giratório"})
    aim = offered["Mirar"]
    assert (aim["section"], aim["warning"]) == (
        WARNED,
        "Ana não passou uma rodada mirando este alvo.",
    )
    assert "ranked_by" not in aim


def test_an_archer_with_five_ranks_has_several_arrows_ranked() -> None:
    archer = ana(weapons=[BOW], Precisão=5)
    assert "Atirar Múltiplas Flechas" in ranked(SwPhone.of(archer, foe()).prepare("ataque"))


def test_a_fallen_attacker_does_not_have_a_charge_ranked() -> None:
    form = SwPhone.of(ana("Caído"), foe()).prepare("ataque")
    assert "Investida" not in ranked(form)
    assert options(form)["Investida"]["section"] == WARNED


@pytest.mark.parametrize(("pe", "paid"), [(3, " pe 1"), (0, "")])
def test_the_ranking_counts_on_one_pe_only_if_there_is_one(pe: int, paid: str) -> None:
    form = SwPhone.of(ana(pe=pe), foe()).prepare("ataque")
    assert ranked(form)["Ataque Poderoso"] == f"sw: ataque{paid} com poderoso"


def test_ticks_change_neither_the_list_nor_its_ranking() -> None:
    phone = SwPhone.of(ana(), foe())
    before = with_all(phone)
    for label in ("Investida", "Poderoso", "Zerar a CE com 1 PE"):
        phone.tap(label)
    assert ticked(phone.form) == ["Ataque Poderoso", "Investida"]
    assert list(options(phone.form)) == list(options(before))
    assert ranked(phone.form) == ranked(before)
    assert shortlist(phone.form)["baseline"] == shortlist(before)["baseline"]
    with pytest.raises(Refused, match="cada uma gasta o turno inteiro"):
        phone.tap("Trespassar")


def test_the_switch_pays_as_much_of_the_ce_as_the_attacker_can() -> None:
    rich, poor, broke = (SwPhone.of(ana(pe=pe), foe()) for pe in (3, 1, 0))
    for phone in (rich, poor, broke):
        phone.prepare("ataque com selvagem")
    assert rich.find("Zerar a CE com 2 PE")
    assert poor.find("Baixar a CE para 1 com 1 PE")
    assert "com 1 PE" not in words(broke.form)


def test_taking_a_manobra_out_takes_back_the_pe_that_paid_for_it() -> None:
    phone = SwPhone.of(ana(), foe())
    phone.prepare("ataque com poderoso pe 1")
    phone.tap("Poderoso")
    assert phone.form["ready"]["text"] == "sw: ataque"


def test_todas_fetches_the_other_manobras() -> None:
    phone = SwPhone.of(ana(), foe())
    phone.prepare("ataque")
    likely = ranked(phone.form)
    assert "Agarrar" not in options(phone.form)
    phone.tap("Todas")
    assert "Agarrar" in options(phone.form)
    assert ranked(phone.form) == likely


def test_a_typed_attack_takes_its_numbers_to_a_manobra_without_damage() -> None:
    phone = SwPhone()
    phone.form = phone.ask("form", text="sw: ataque d10 proteção 7 dano d8 resistência 9")["form"]
    phone.tap("Derrubar")
    assert phone.form["draft"]["text"] == "sw: derrubar d10 proteção 7"
    assert ticked(phone.form) == ["Derrubar"]


def test_a_named_target_is_picked_again_by_its_name() -> None:
    phone = SwPhone.of(ana())
    name_target(phone, "Ogro", 3, 11)
    assert picks(phone.form)[1] == ("Ogro", "Prot. 3 · Resist. 11")
    name_target(phone, "Lobo", 6, 5)
    phone = SwPhone.importing(phone.export())
    assert picks(phone.prepare("ataque"))[1] == ("Lobo", "Prot. 6 · Resist. 5")
    phone.tap("Ogro")
    assert phone.form["preview"] == "DA d8 contra 3 · dano d8+d6 contra 11"
    phone.finish(2)
    assert phone.last["title"].startswith("Ana → Ogro")
    assert picks(phone.prepare("ataque"))[1][0] == "Ogro"
    phone.tap("Sem ficha")
    assert picks(phone.form)[1][0] == "Alvo sem ficha"


def test_of_two_targets_with_the_same_numbers_the_last_one_attacked_comes_back() -> None:
    phone = SwPhone.of(ana())
    name_target(phone, "Orc 1", 4, 7)
    name_target(phone, "Orc 2", 4, 7)
    phone.tap("Orc 1")
    phone.finish(2)
    assert picks(phone.prepare("ataque"))[1][0] == "Orc 1"


def test_a_named_targets_numbers_do_not_overrule_a_sheets() -> None:
    phone = SwPhone.of(ana(), foe())
    phone.prepare("ataque")
    phone.tap("Sem ficha")
    phone.tap("Guardar o alvo", typed="Ogro")
    phone.tap("Ogro")
    phone.tap("Zumbi", under="Alvo")
    assert picks(phone.form)[1] == ("Zumbi", "Prot. 3 · Resist. 6")


def test_a_named_target_is_corrected_and_forgotten() -> None:
    phone = SwPhone.of(ana())
    name_target(phone, "Ogro", 3, 11)
    phone.tap("Ogro")
    phone.tap("+", under="Proteção")
    phone.tap("Corrigir Ogro")
    assert phone.seat["sw"]["named_targets"] == [{"name": "Ogro", "protecao": 4, "resistencia": 11}]
    phone.tap("Esquecer Ogro")
    assert not phone.find("Ogro")
    assert picks(phone.form)[1] == ("Alvo sem ficha", "Prot. 4 · Resist. 11")


def test_an_eleventh_name_pushes_the_oldest_out_and_a_blank_one_is_refused() -> None:
    phone = SwPhone.of(ana())
    for at in range(11):
        name_target(phone, f"Orc {at}", at, 8)
    assert named(phone) == [f"Orc {at}" for at in range(10, 0, -1)]
    with pytest.raises(Refused, match="nome"):
        name_target(phone, "  ", 1, 1)


def test_without_the_targets_numbers_the_manobras_have_no_odds() -> None:
    phone = SwPhone.of(ana())
    phone.prepare("ataque")
    phone.tap("Não sei os números do alvo")
    phone.tap("Poderoso")
    assert not shortlist(phone.form)["priced"]
    assert phone.form["ready"]["text"] == "sw: ataque anunciar com poderoso"
