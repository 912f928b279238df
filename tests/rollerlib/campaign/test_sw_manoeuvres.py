"""The forms, manoeuvres and grapple actions that no worked case reaches, between sheets."""

import pytest

from rollerlib.sw.cards import cards
from tests.support.campaign import Phone, controls
from tests.support.sw import BOW, DAGGER, Table, ana, bento, creature, duel, foe

rules = pytest.mark.rules
SWORD = {"name": "Espada"}


def case(rule, *values):
    return pytest.param(*values, marks=rules(f"sw.{rule}"), id=rule)


@pytest.mark.parametrize("card", cards(), ids=lambda card: card.word)
def test_usar_works_with_no_sheet_in_two_taps(card):
    phone = Phone()
    phone.roll(card.use)
    if phone.form:
        phone.use(
            next(c for c in controls([phone.form["ask"] or phone.form]) if "roll" in c.action)
        )
    assert phone.last["verdict"]
    assert (phone.views["paused"], phone.state["sw"]["creatures"]) == (None, [])


@pytest.mark.parametrize(
    ("sheet", "words", "ce", "da", "protecao", "dano"),
    [
        case("ataque.combate", ana(weapons=[BOW], Precisão=1), "", 0, 8, 5, "d8+d6"),
        case("ataque.precisao", ana(weapons=[BOW], Precisão=4), "", 0, 12, 5, "d8+d6"),
        case("forma.acuidade", ana(weapons=[DAGGER], Precisão=4), "", 0, 12, 5, "d6+d4"),
        case("forma.montado", ana("Montado"), "", 0, 10, 5, "d10+d6"),
        case("forma.montado", ana("Montado"), "com investida", 0, 12, 5, "d12+d6"),
        case("ataque.montaria", ana("Montado", Montaria=3), "", 0, 12, 5, "d10+d6"),
        case("forma.desarmado", ana(weapons=[]), "", 0, 6, 5, "d8"),
        case("forma.improvisada", ana(), "com improvisada grande", 2, 4, 5, "d8+d8"),
        case("forma.sem-proficiencia", ana(), "com sem-proficiencia média", 2, 6, 5, "d6+d6"),
        case("manobra.focalizado", ana(), "com focalizado 2", 4, 4, 5, "d8+d6"),
        case("protecao.toque", ana(), "toque", 0, 8, 3, "d8+d6"),
        case("condicao.cobertura-parcial", ana(), "cobertura parcial", 0, 8, 7, "d8+d6"),
        case("dano", ana(Poder=4), "", 0, 8, 5, "d12+d6"),
        case("manobra.investida", ana(weapons=[BOW, DAGGER]), "com investida", 0, 10, 5, "d8+d4"),
        case("oportunidade", ana(weapons=[BOW, DAGGER]), "oportunidade", 0, 8, 5, "d8+d4"),
    ],
)
def test_the_sheet_and_the_words_give_the_dice(sheet, words, ce, da, protecao, dano):
    preview = Table.of(sheet, bento()).prepare(f"ataque {words}", at="Bento")["preview"]
    assert (
        preview == f"CE {ce} · " * bool(ce) + f"DA d{da} contra {protecao} · dano {dano} contra 8"
    )


@rules("sw.ataque.conjuracao", "sw.resistencia.mental", "sw.resistencia.espiritual")
@pytest.mark.parametrize(("track", "resistencia", "most"), [("Mente", 11, 4), ("Alma", 7, 3)])
def test_a_spell_meets_the_resistencia_of_its_type(track, resistencia, most):
    ray = {"name": "Raio", "style": "mágica", "hurts": track}
    table = Table.of(ana(weapons=[ray], Conjuração=3), bento(mente=10, alma=8, worn=1, votos=1))
    preview = table.prepare("ataque", at="Bento")["preview"]
    assert preview == f"DA d10 contra 5 · dano d8+d6 contra {resistencia}"
    table.play(
        f"recebi {resistencia + 4} tipo {'mental' if most == 4 else 'espiritual'}", by="Bento"
    )
    assert table.status("Bento") == f"{track} 1/{most} · Atordoado"


@rules("sw.condicao.caido", "sw.acao.padrao")
def test_the_fallen_are_exposed_to_blades_and_covered_from_arrows_until_they_rise():
    table = Table.of(ana(weapons=[SWORD, BOW]), bento("Caído"))
    assert table.prepare("ataque", at="Bento")["preview"] == "DA d8 contra 1 · dano d8+d6 contra 4"
    table.tap("Arco d6")
    assert table.form["preview"] == "DA d8 contra 9 · dano d8+d6 contra 8"
    table.show("Bento")
    table.tap("Levantar")
    assert (table.status("Bento"), "Turno: 1 ação" in table.show("Bento")) == ("", True)


@rules("sw.forma.duas-armas")
def test_the_off_hand_strikes_second_and_stays_the_off_hand():
    table = Table.of(ana(weapons=[SWORD, BOW, DAGGER]), bento())
    table.play("ataque com duas-armas", 2, at="Bento")
    table.tap("Ana: 2º golpe de 2")
    assert table.form["preview"] == "DA d6 contra 5 · dano d6+d4 contra 8"
    table.finish(2)
    assert (table.state["sw"]["offers"], table["Ana"]["actions"]) == ([], 1)
    assert "dano d8+d6" in table.prepare("ataque", at="Bento")["preview"]


@rules("sw.acao.total")
def test_an_acao_total_may_hold_several_attacks_and_moves_on_from_the_fallen():
    table = Table.of(ana(), foe("A", corpo=4), foe("B"))
    table.prepare("ataque")
    table.tap("+", under="Ataques na ação total")
    table.finish(4, 5, 4)
    table.tap("Ana: 2º golpe de 2")
    table.finish(4, 4, 3)
    assert (table.status("B"), table["Ana"]["actions"]) == ("Atordoado", 2)
    assert "turno inteiro" in table.prepare("ataque ataques 2 com investida")["refusal"]


@rules("sw.forma.escudo", "sw.protecao.esquiva")
@pytest.mark.parametrize(("atencao", "protecao"), [(1, 4), (3, 5)])
def test_a_shield_that_strikes_does_not_guard(atencao, protecao):
    table = duel(escudo=3, Atenção=atencao)
    table.play("ataque com escudo", 5, 2, 2, by="Bento", at="Ana")
    assert table.dice() == [8, 8, 4]
    assert f"Proteção {protecao} " in table.show("Bento")
    table.tap("Começar o turno")
    assert "Proteção 7 " in table.show("Bento")


@rules("sw.forma.defesa-parcial", "sw.forma.defesa-total")
def test_a_stance_lasts_until_it_is_left():
    table = duel()
    for stance, protecao, own in [
        ("parcial", 6, "DA d4"),
        ("total", 8, ""),
        ("normal", 4, "DA d8"),
    ]:
        table.play(f"defesa {stance}")
        assert f"contra {protecao} ·" in table.prepare("ataque", "Bento", "Ana")["preview"]
        form = table.prepare("ataque", at="Bento")
        assert form["preview"].startswith(own) if own else "não ataca" in form["refusal"]


@rules("sw.manobra.mirar")
def test_aim_serves_one_attack_on_one_target_however_long():
    table = Table.of(ana(), foe("A"), foe("B"))
    table.play("mirar", at="B")
    table.play("mirar", at="B")
    assert table.prepare("ataque", at="A")["preview"].startswith("DA d8")
    table.play("ataque", 2)
    assert (table.dice(), table.status("Ana")) == ([10], "")


@rules("sw.manobra.selvagem")
def test_selvagem_pays_once_for_all_its_blows():
    table = duel()
    table.play("ataque com selvagem 3 pe 1", 4, 2, at="Bento")
    for blow in (2, 3):
        table.tap(f"Ana: {blow}º golpe de 3")
        table.finish(2)
        assert table.dice() == [4]
    assert (table["Ana"]["pe"], table.status("Ana")) == (2, "Vulnerável")
    assert table.state["sw"]["offers"] == []


@rules("sw.manobra.giratorio")
def test_a_stun_from_an_opportunity_attack_stops_the_whirl():
    table = Table.of(ana(), foe("A"), foe("B"))
    table.play("ataque com giratorio 2", 5, 4, 4, 3)
    table.tap("Ana: 2º golpe de 2")
    table.tap("B ataca antes")
    table.finish(5, 5, 4)
    (back,) = (c for c in controls(table.sheet) if c.label.startswith("Ana continua"))
    assert (table.status("A"), back.action["refusal"]) == (
        "Atordoado",
        "Ana não pode seguir: Atordoado.",
    )


@rules("sw.manobra.trespassar")
@pytest.mark.parametrize(("damage", "falls"), [([5, 4], True), ([2, 3], False)])
def test_trespassar_goes_on_only_past_a_fallen_target(damage, falls):
    table = Table.of(ana(), foe("A", corpo=4), foe("B"))
    table.play("ataque com trespassar 2", 4, 4, *damage)
    assert bool(table.find("Ana: 2º golpe de 2")) == falls
    if falls:
        table.tap("Ana: 2º golpe de 2")
        table.finish(4, 4, 3)
        assert (table.dice(), table.status("B")) == ([6, 8, 6], "Atordoado")


@rules("sw.manobra.multiplas-flechas")
def test_arrows_add_dice_on_one_target_or_share_one_roll_among_several():
    text = "ataque com multiplas-flechas 2"
    assert "5 graduações" in Table.of(ana(weapons=[BOW]), foe()).prepare(text)["refusal"]
    table = Table.of(ana(weapons=[SWORD, BOW], Precisão=5), foe("A"), foe("B", Combate=4))
    assert table.prepare(text)["preview"] == "CE 4 · DA d10 contra 3 · dano 3d8+d6 contra 6"
    table.tap("Uma por alvo")
    table.finish(5, 6, 4, 3)
    table.tap("Ana: 2º golpe de 2")
    table.finish()
    assert (table.status("A"), table.last["detail"][:19]) == ("Atordoado", "6 contra Proteção 6")


@rules("sw.manobra.area")
def test_everybody_in_an_area_saves_and_those_who_fail_take_the_damage():
    table = Table.of(ana(), foe("A"), foe("B"), foe("C"))
    table.prepare("área")
    for name in "ABC":
        table.tap(name, under="Quem está na área")
    table.finish(3, 4, 2)
    for name in "AC":
        table.tap(f"Dano em {name}")
        table.finish(4, 3)
    assert [table.status(name) for name in "ABC"] == ["Atordoado", "", "Atordoado"]


@rules("sw.manobra.atropelar", "sw.teste.resistido")
def test_the_target_picks_what_it_resists_with():
    table = Table.of(ana(Combate=4), bento(mente=10))
    assert table.prepare("atropelar", at="Bento")["preview"].endswith("o alvo rola d10")
    table.tap("Poder d4")
    table.finish(7, 6, 1)
    assert (table.status("Bento"), table["Bento"]["pe"]) == ("Caído", 2)


@rules("sw.manobra.desarmar")
def test_desarmar_drops_a_weapon_which_can_be_picked_up():
    table = duel()
    table.play("desarmar", 5, 4, 4, 1, 3, at="Bento")
    assert table.find("Dano no item")
    assert table.prepare("ataque", "Bento", "Ana")["preview"] == "DA d6 contra 4 · dano d8 contra 8"
    table.show("Bento")
    table.tap("Pegar Espada")
    assert "dano d8+d6" in table.prepare("ataque", "Bento", "Ana")["preview"]
    table.play("desarmar", 5, 1, at="Bento")
    assert table["Ana"]["weapons"][0]["lost"] == "caída"


@rules("sw.manobra.distrair")
def test_distrair_lasts_until_the_users_next_turn():
    table = Table.of(ana(Astúcia=4), bento())
    table.play("distrair astúcia", 3, 6, at="Bento")
    assert table.dice() == [8, 8]
    for name, status in [("Bento", "Vulnerável"), ("Ana", "")]:
        table.show(name)
        table.tap("Começar o turno")
        assert table.status("Bento") == status


@rules("sw.manobra.fintar")
@pytest.mark.parametrize(("face", "passos"), [(9, "1 passo,"), (10, "2 passos,")])
def test_fintar_counts_in_fives_and_spares_astucia(face, passos):
    table = Table.of(ana(Astúcia=4), bento())
    table.play("fintar astúcia", 3, face, 3, at="Bento")
    assert (table.dice(), passos in table.last["detail"]) == ([8, 12, 4], True)


@rules("sw.manobra.truques-sujos")
def test_a_dirty_trick_lasts_a_round_more_for_each_ampliacao():
    table = Table.of(ana(Combate=4), bento())
    table.play("truques-sujos", 5, 6, 3, at="Bento")
    table.tap("DA −1")
    for die in ("d6", "d6", "d8"):
        assert table.prepare("ataque", "Bento", "Ana")["preview"].startswith(f"DA {die}")
        table.show("Ana")
        table.tap("Começar o turno")


@rules("sw.manobra.misericordia", "sw.condicao.indefeso")
def test_only_the_helpless_can_be_finished_off():
    table = Table.of(ana(), foe("A"), foe("B", "Indefeso"))
    assert table.prepare("misericórdia", at="A")["refusal"] == "Esse alvo não está indefeso."
    table.play("misericórdia")
    assert (table.status("B"), table["Ana"]["actions"]) == ("Morto", 2)


@rules("sw.manobra.proteger-aliado")
def test_a_large_shield_lends_half_its_bonus():
    assert "escudo grande" in duel().prepare("proteger-aliado", "Bento")["refusal"]
    table = duel(escudo=3)
    table.play("proteger-aliado", 3, by="Bento")
    assert "Proteção 5 " in table.show("Ana")
    table.show("Bento")
    table.tap("Começar o turno")
    assert "Proteção 4 " in table.show("Ana")


def test_a_rider_shares_the_mounts_protecao_and_pace():
    table = Table.of(ana("Montado"), creature("Cavalo", Atenção=4, deslocamento=10), foe())
    table.show("Ana")
    table.tap("Cavalo")
    assert "Anda 10 passos (15 m)" in table.show("Ana")
    assert table.prepare("ataque", "Zumbi", "Ana")["preview"].startswith("DA d6 contra 6")


def holding(**his):
    """Ana has Bento in a grapple, and a Zumbi looks on."""
    hers = ana(Atletismo=2, Conjuração=1, weapons=[SWORD, DAGGER])
    table = Table.of(hers, bento(Atletismo=2, Conjuração=1, **his), foe())
    table.play("agarrar", 4, 7, at="Bento")
    return table


def win(table, name, label):
    table.show(name)
    table.tap(label)
    table.finish(5, 3)


@pytest.mark.parametrize(
    ("name", "label", "said"),
    [
        case("agarrar.atacante.arrastar", "Ana", "Arrastar", "Arrasta até 3 passos (4,5 m)"),
        case("agarrar.defensor.arrastar", "Bento", "Arrastar", "Arrasta até 3 passos (4,5 m)"),
        case("agarrar.atacante.desarmar", "Ana", "Tomar a arma", "Bento · Espada caída"),
        case("agarrar.defensor.desarmar", "Bento", "Tomar a arma", "Ana · Espada caída"),
        case("agarrar.atacante.conjurar", "Ana", "Conjurar", "Conjuração d6: 5"),
        case("agarrar.defensor.conjurar", "Bento", "Conjurar", "Conjuração d6: 5"),
        case("agarrar.defensor.inverter", "Bento", "Inverter", "Ana · agarrado por Bento"),
    ],
)
def test_a_won_test_does_the_grapples_action(name, label, said, request):
    table = holding()
    win(table, name, label)
    assert said in table.told()
    assert f"sw.{request.node.callspec.id}" in [step["rule"] for step in table.last["steps"]]


@rules("sw.agarrar.atacante.dano", "sw.agarrar.defensor.atacar")
@pytest.mark.parametrize(
    ("name", "other", "faces", "dice"),
    [("Ana", "Bento", [6, 3], [8, 4]), ("Bento", "Ana", [8, 1], [8])],
)
def test_damage_in_a_grapple_is_by_a_light_weapon_or_none(name, other, faces, dice):
    table = holding()
    win(table, name, "Causar dano")
    table.tap("Rolar o dano")
    table.finish(*faces)
    assert (table.dice(), table.status(other)[:9]) == (dice, "Atordoado")


@rules("sw.agarrar.atacante.imobilizar", "sw.agarrar.atacante.prender")
@rules("sw.agarrar.defensor.soltar", "sw.condicao.imobilizado")
def test_a_pin_can_be_broken_or_made_to_last():
    table = holding()
    assert "imobilize-o antes" in table.prepare("luta prender")["refusal"]
    win(table, "Ana", "Imobilizar")
    assert "só pode tentar se soltar" in table.prepare("luta sair", "Bento")["refusal"]
    win(table, "Bento", "Soltar-se")
    assert table.status("Bento") == "Agarrado por Ana"
    win(table, "Ana", "Imobilizar")
    win(table, "Ana", "Prender")
    table.on_mesa("Só encerrar")
    assert (table.status("Ana"), table.status("Bento")) == ("", "Imobilizado")


@pytest.mark.parametrize("end", ["falls", "is deleted", "stops fighting"])
def test_a_pin_ends_with_its_holder(end):
    table = holding()
    win(table, "Ana", "Imobilizar")
    if end == "falls":
        table.play("recebi 20")
    elif end == "is deleted":
        table.open("sw.editar:1")
        table.tap("Apagar a ficha")
    else:
        table.on_mesa("Só encerrar")
    assert table.status("Bento") == ""


@pytest.mark.parametrize(("name", "dice"), [("Ana", [8, 10]), ("Bento", [10, 8])])
def test_size_goes_on_counting_inside_a_grapple(name, dice):
    table = Table.of(ana(Combate=3, Atletismo=2), bento(Atletismo=2, tamanho=1))
    table.play("agarrar", 4, 7, at="Bento")
    win(table, name, "Arrastar")
    assert table.dice() == dice


@rules("sw.agarrar.terceiros")
@pytest.mark.parametrize(("face", "struck", "spared"), [(3, "Ana", "Bento"), (4, "Bento", "Ana")])
def test_half_the_blows_from_outside_find_the_other_grappler(face, struck, spared):
    table = holding()
    table.play("ataque", face, 4, 5, 4, by="Zumbi", at="Bento")
    assert ("Atordoado" in table.status(struck), "Atordoado" in table.status(spared)) == (
        True,
        False,
    )
