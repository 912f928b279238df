"""A group of foes that rolls as one."""

from tests.support.sw import skirmish


def test_a_group_attacks_in_one_go_and_its_first_stun_counts_for_the_rest():
    phone = skirmish()
    phone.on_mesa("Próximo turno")
    phone.tap("Próximo turno")
    phone.tap("Atacar com 3")
    phone.finish(*(5, 5, 4), *(1,), *(5, 5, 4))
    assert phone.last["detail"] == "2 de 3 acertaram · 1 fracasso crítico"
    assert phone.status("Ana") == "Corpo 1/3 · Atordoado"
    assert phone.find("Oportunidade: Ana ataca Z2").action["refusal"]


def test_a_group_stops_when_its_target_falls_and_the_rest_may_attack_another():
    phone = skirmish()
    phone.on_mesa("Próximo turno")
    phone.tap("Próximo turno")
    phone.tap("Atacar com 3")
    # 6 + 6 + 4 and 5 make 21, which is 13 over 8: Ana's three wounds, at the first blow.
    phone.finish(5, 6, 5, 6, 4)
    assert phone.last["detail"] == "1 de 1 acertou · o alvo cai antes de 2 ataques"
    assert (phone["Ana"]["wounds"], phone["Ana"]["traumas"]) == ({"Corpo": 3}, 0)
    phone.tap("Atacar com 2")
    assert phone.form["title"].startswith("2 × Zumbis → Bento")
    phone.finish(2, 2)
    assert [phone[f"Z{n}"]["actions"] for n in (1, 2, 3)] == [1, 1, 1]


def test_a_stunned_group_checks_in_one_go_and_only_those_who_pass_attack():
    phone = skirmish("Atordoado")
    phone.on_mesa("Próximo turno")
    phone.tap("Próximo turno")
    phone.tap("Sair do atordoamento", 4, 3, 5)
    assert [phone.status(f"Z{n}") for n in (1, 2, 3)] == ["", "Atordoado", ""]
    assert phone.find("Atacar com 2")
