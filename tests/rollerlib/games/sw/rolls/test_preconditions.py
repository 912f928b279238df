"""What a sheet refuses before any cost, what it only warns of, and what it says does not count."""

import pytest

from tests.rollerlib.rolling import ANA
from tests.support.campaign import words
from tests.support.sw import BOW, DAGGER, SwPhone, ana, bento, duel, foe, skirmish

rules = pytest.mark.rules
SWORD = {"name": "Espada"}
GREATSWORD = {"name": "Montante", "sides": 10, "style": "duas mãos"}
BOLT = {"name": "Raio", "style": "mágica", "hurts": "Alma"}
WARNING = "Só role se o mestre deixar."


def held(**fields) -> SwPhone:
    """Bento holds Ana."""
    phone = SwPhone.of(ana(Atletismo=2, **fields), bento(Atletismo=2))
    phone.play("agarrar", 4, 7, by="Bento", at="Ana")
    return phone


@pytest.mark.parametrize(
    ("sheet", "text", "warning"),
    [
        (ana(), "ataque com escudo", "Ana não tem escudo"),
        (ana(), "ataque com duas-armas", "não tem duas armas"),
        (ana(weapons=[SWORD, DAGGER], escudo=1), "ataque com duas-armas", "escudo na outra mão"),
        (ana(), "ataque com acuidade", "pede uma arma leve"),
        (ana(), "ataque Precisão", "Precisão não é uma competência para este ataque"),
        (ana(), "ataque com duas-maos", "não está usando uma arma de 2 mãos"),
        (ana(weapons=[GREATSWORD], escudo=2), "ataque", "não deixa mão livre para o escudo"),
        (ana(), "ataque ataques 2", "A ação total de Ana dá 1 ataque"),
        (ana(), "ataque com mirar", "não passou uma rodada mirando"),
        (ana(), "ataque com montado", "Ana não está Montado"),
        (ana(), "ataque magia", "não tem magia na ficha"),
        (ana(Precisão=5), "ataque com multiplas-flechas", "não está usando uma arma à distância"),
        (ana("Caído"), "ataque com investida", "precisa se levantar"),
        (ana(deslocamento=1), "ataque com investida", "pede 3 passos"),
        (ana("Atordoado"), "ataque", "Ana: Atordoado"),
        (ana("Defesa Total"), "aparar contra 6", "está em Defesa Total"),
        (ana("Defesa Total"), "acerto 6 aparar d8", "está em Defesa Total"),
        (ana("Aparou"), "aparar contra 6", "já agiu nesta rodada"),
        (ana("Sem escudo", escudo=2), "proteger-aliado", "atacou com o escudo"),
        (ana("Atordoado"), "recuperar", "só faz este teste uma vez"),
        (ana(traumas=3, wounds={"Corpo": 1}), "cura", "Ana: Destino cumprido"),
        (ana(), "cura", "não tem ferimentos"),
        (ana(weapons=[BOW]), "misericórdia", "só ataca à distância"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_the_sheet_does_not_show_is_a_warning_that_the_gm_can_overrule(sheet, text, warning):
    phone = SwPhone.of(sheet, foe())
    phone.roll({"text": f"sw: {text}", "actor": phone["Ana"]["id"]})
    assert warning in words(phone.form)
    assert WARNING in words(phone.form)
    phone.tap("Rolar")
    while phone.views["paused"]:
        phone.answer("Rolar de novo")
    assert any("licença do mestre" in line and warning in line for line in phone.history)


@pytest.mark.parametrize(
    ("sheet", "text"),
    [
        (ana(escudo=1), "ataque com escudo"),
        (ana(weapons=[SWORD, DAGGER]), "ataque com duas-armas"),
        (ana(weapons=[SWORD, DAGGER]), "ataque com acuidade"),
        (ana(weapons=[GREATSWORD]), "ataque"),
        (ana(attacks=2), "ataque ataques 2"),
        (ana(weapons=[SWORD, BOLT]), "ataque magia"),
        (ana(weapons=[SWORD, BOW], Precisão=5), "ataque com multiplas-flechas"),
        (ana("Montado"), "ataque com montado"),
        (ana(), "desarmar"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_sheet_that_has_what_it_takes_gets_no_warning(sheet, text):
    form = SwPhone.of(sheet, foe()).prepare(text)
    assert form["ready"]
    assert WARNING not in words(form)


@pytest.mark.parametrize(
    ("target", "text", "warning"),
    [
        (foe(weapons=[]), "desarmar", "não tem arma na mão"),
        (foe(weapons=[BOLT]), "desarmar", "não tem arma na mão"),
        (foe("Zumbi", "Caído"), "derrubar", "já está Caído"),
        (foe("Zumbi", "Defesa Total"), "ataque aparar d6", "está em Defesa Total"),
    ],
    ids=["unarmed", "caster", "fallen", "defending"],
)
def test_a_target_that_has_nothing_to_lose_is_a_warning_too(target, text, warning):
    assert warning in words(SwPhone.of(ana(), target).prepare(text))


@rules("sw.acoes")
def test_a_turn_has_one_attack_and_de_novo_asks_before_a_second():
    phone = skirmish()
    phone.play("ataque", 2)
    phone.use(phone.find("Rolar"))
    assert "Ana já usou o ataque deste turno" in words(phone.form)
    assert "toma o turno inteiro" in words(phone.prepare("mirar"))
    for _ in range(3):
        phone.on_mesa("Próximo turno")
    assert WARNING not in words(phone.prepare("ataque"))


@rules("sw.acao.livre")
def test_free_actions_run_out():
    """A Corpo of d6 gives two."""
    phone = skirmish()
    for _ in range(2):
        assert WARNING not in words(phone.prepare("ataque oportunidade", by="Z1"))
        phone.finish(2)
    assert "já gastou as ações livres" in words(phone.prepare("ataque oportunidade", by="Z1"))


@pytest.mark.parametrize("text", ["ataque", "derrubar", "mirar", "defesa total", "proteger-aliado"])
def test_a_held_creature_has_only_the_moves_of_the_grapple(text):
    assert "toda ação pede um teste resistido" in held(escudo=2).prepare(text)["refusal"]


@rules("sw.agarrar.defensor.atacar")
@pytest.mark.parametrize(("weapons", "dice"), [([GREATSWORD], [8]), ([GREATSWORD, DAGGER], [8, 4])])
def test_a_held_creature_wounds_by_an_opposed_test_with_a_light_weapon_or_none(weapons, dice):
    phone = held(weapons=weapons, brawler=True)
    phone.prepare("ataque")
    phone.tap("Causar dano")
    phone.finish(5, 3)
    phone.tap("Rolar o dano")
    phone.finish(*[3] * len(dice))
    assert phone.dice() == dice


@pytest.mark.parametrize("move", ["imobilizar", "inverter", "prender", "sair", "dano", "desarmar"])
def test_a_grapple_move_needs_a_grapple(move):
    phone = duel()
    phone.roll(f"sw: luta {move}")
    assert "só vale numa luta agarrada" in phone.form["refusal"]


def test_a_grapple_move_with_its_own_dice_still_rolls_and_is_nobodys():
    phone = duel()
    phone.roll("sw: luta imobilizar d8 contra d6", 5, 3)
    assert (phone.last["outcome"], phone.status("Bento")) == ("sucesso", "")


def test_escapar_in_the_text_opens_as_the_one_who_is_held():
    phone = SwPhone.of(bento(Atletismo=2), ana())
    phone.play("agarrar", 4, 7, by="Bento", at="Ana")
    phone.roll("sw: luta sair")
    assert (phone.form["title"].split(" · ")[0], phone.form["refusal"]) == ("Ana → Bento", None)


def tied_up() -> SwPhone:
    """Bento has tied Ana up, and a zombie looks on."""
    phone = SwPhone.of(ana(Atletismo=2), foe(), bento(Atletismo=2))
    phone.play("agarrar", 4, 7, by="Bento", at="Ana")
    phone.play("luta imobilizar", 5, 3, by="Bento")
    phone.play("luta prender", 5, 3, by="Bento")
    return phone


@rules("sw.agarrar.atacante.prender", "sw.agarrar.defensor.soltar")
def test_a_prisoner_breaks_free_against_whoever_tied_the_knots():
    phone = tied_up()
    phone.roll("sw: luta soltar")
    assert phone.form["title"].startswith("Ana → Bento")
    phone.show("Ana")
    phone.tap("Soltar-se")
    phone.finish(5, 3)
    assert phone.status("Ana") == ""


def test_knots_outlast_whoever_tied_them():
    phone = tied_up()
    phone.delete("Bento")
    assert phone.status("Ana") == "Imobilizado"


@rules("sw.agarrar.atacante.desarmar")
def test_a_weapon_that_is_taken_changes_hands():
    phone = held(weapons=[GREATSWORD])
    phone.play("luta desarmar", 5, 3, by="Bento")
    assert [(each["name"], each["sides"], each["lost"]) for each in phone["Bento"]["weapons"]] == [
        ("Espada", 6, ""),
        ("Montante", 10, ""),
    ]
    assert [each["lost"] for each in phone["Ana"]["weapons"]] == ["tomada"]
    assert "não tem arma para perder" in words(phone.prepare("luta desarmar", by="Bento"))


@pytest.mark.parametrize(
    ("sheet", "text", "why"),
    [
        (ana(attacks=3), "ataque ataques 3 com selvagem", "não daria mais nenhum"),
        (ana(), "ataque toque com poderoso", "não causa dano"),
        (ana("Defesa Total"), "defesa total", "já está nessa postura"),
        (ana(), "incapacitação pe 1", "Não gaste PE"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_cost_that_would_buy_nothing_is_refused(sheet, text, why):
    assert why in SwPhone.of(sheet, foe()).prepare(text)["refusal"]


@pytest.mark.parametrize(
    ("text", "faces", "left"),
    [
        ("ataque pe-dano 1", [2], 3),
        ("ataque pe-dano 1", [4, 2, 2], 2),
        ("ataque pe-ataque 1 com poderoso", [2], 3),
        ("derrubar pe-ataque 1", [2], 3),
    ],
)
def test_pe_for_a_die_that_never_rolled_are_kept(text, faces, left):
    phone = SwPhone.of(ana(), foe())
    phone.play(text, *faces)
    assert phone["Ana"]["pe"] == left


@rules("sw.incapacitacao")
def test_a_second_test_of_incapacitation_does_not_count():
    phone = SwPhone.of(ana(wounds={"Corpo": 3}, owes="Corpo"))
    phone.play("incapacitação", 7)
    before = phone["Ana"]
    phone.tap("Rolar", 1)
    assert phone.last["detail"] == "Não conta: Ana não tem um teste de incapacitação a fazer"
    assert phone["Ana"] == before


@pytest.mark.parametrize("text", ["recuperar", "nocaute"])
def test_a_roll_that_nothing_calls_for_says_that_it_does_not_count(text):
    phone = SwPhone.of(ana())
    phone.play(text, 5)
    assert phone.last["detail"].startswith("Não conta: Ana não ")


@pytest.mark.parametrize("more", ["com escudo", "com acuidade", "ataques 3", "com mirar, montado"])
def test_a_text_with_its_own_dice_meets_no_precondition(more):
    phone = held()
    phone.roll(f"{ANA} {more}", 2)
    assert (phone.last["outcome"], phone.form) == ("erro", None)


@rules("sw.manobra.misericordia", "sw.oportunidade")
@pytest.mark.parametrize("deed", ["misericórdia", "Levantar", "Pegar Espada"])
def test_what_provokes_offers_the_attack_to_each_enemy_who_could_take_it(deed):
    hero = ana("Caído", weapons=[{**SWORD, "lost": "caída"}])
    phone = SwPhone.of(hero, foe("A", "Indefeso"), foe("B"), foe("C", "Atordoado"), bento())
    if deed == "misericórdia":
        phone.play(deed, at="A")
    else:
        phone.show("Ana")
        phone.tap(deed)
    assert [each["label"] for each in phone.state["sw"]["follow_ups"]] == [
        "Oportunidade: B ataca Ana"
    ]
    phone.tap("Oportunidade: B ataca Ana")
    phone.finish(1)
    assert phone["B"]["free_actions"] == 1
