"""SW at the table: a whole fight, and how many taps each thing takes."""

from playwright.sync_api import expect

from tests.support.axe import small_targets, violations
from tests.support.player import (
    Thumb,
    button,
    character,
    close_sheet,
    dock,
    engine_ready,
    expect_wounds,
    go,
    group,
    hinted,
    panel,
    scrolls_sideways,
    sheet,
    verdict,
    visit,
)

# These buttons are found by their names: one shares its words, and the other shows only an icon.
_NAMED_ONLY = {"Rolar", "Pôr criaturas"}


class Fight(Thumb):
    """A thumb on the Mesa."""

    def __init__(self, page):
        super().__init__(page)
        self.sheet, self.mesa = sheet(page), panel(page)
        self.passed_at = 0

    def press(self, *labels):
        """Tap buttons in the sheet if it is open, and else on the Mesa."""
        for label in labels:
            where = self.sheet if self.sheet.is_visible() else self.mesa
            self.tap(button(where, label) if label in _NAMED_ONLY else hinted(where, label))

    def row(self, name):
        return group(self.mesa, name)

    def pass_turn(self):
        # Two taps on one spot within half a second are a double tap.
        self.page.wait_for_function("at => Date.now() > at + 500", arg=self.passed_at)
        self.press("Próximo turno")
        self.passed_at = self.page.evaluate("Date.now()")

    def next_turn(self, *whose):
        for name in whose:
            self.pass_turn()
            expect(self.sheet).to_be_hidden()
            expect(self.row(name)).to_have_attribute("aria-current", "true")

    def roll(self, *faces):
        self.press("Rolar")
        self.faces(*faces)


def ana_is_unharmed(fight):
    row = fight.row("Ana")
    expect_wounds(row, "0 de 3")
    for defence in ("Proteção 5", "Resistência 9"):
        expect(row.get_by_role("img", name=defence, exact=True)).to_be_visible()
    expect(row.locator(".rv-tag")).to_have_text(["PE 3"])


def a_stacked_charge_stuns_the_leader(fight):
    fight.press("Atacar", "Investida", "Ataque Poderoso", "Zerar a CE com 1 PE")
    expect(fight.sheet).to_contain_text("sem jogada · DA d10 contra 4 · dano d10+d6 contra 8")
    fight.roll(6, 7, 2)
    fight.press("Aplicar")
    expect(character(fight.page)).to_have_text("Ana · PE 2/3 · Vulnerável")
    fight.next_turn("Bento", "Necromante")
    fight.press("Sair do atordoamento")
    fight.faces(3)
    expect(verdict(fight.page)).to_have_text("Ainda Atordoado")
    fight.next_turn("Zumbi 1")


def the_zombies_fell_bento_across_a_reload(fight):
    page = fight.page
    fight.press("Atacar com 3")
    fight.tap(button(group(fight.sheet, "Alvo"), "Bento"))
    fight.roll(6, 2, 6, 3, 1, 2, 6)
    page.reload()
    engine_ready(page)
    fight.tap(hinted(fight.mesa, "Continuar"))
    expect(fight.sheet).to_contain_text("Deu o máximo!")
    fight.faces(1, 6, 3, 6, 1)
    expect(verdict(page)).to_have_text("3 ferimentos")
    fight.press("Aplicar", "Bento: teste de incapacitação")
    fight.roll(5)
    expect(verdict(page)).to_have_text("Trauma")
    fight.next_turn("Ana")
    expect_wounds(fight.row("Bento"), "3 de 3", "Incapacitado")
    expect(fight.row("Ana")).not_to_contain_text("Vulnerável")


def ana_grapples_the_leader_and_strangles_him(fight):
    fight.press("Atacar", "Todas", "Agarrar")
    fight.roll(4, 7)
    fight.press("Aplicar")
    fight.next_turn("Necromante", "Zumbi 1", "Ana")
    expect(fight.row("Necromante").locator(".rv-tag")).to_have_text(
        ["Atordoado", "Agarrado por Ana"]
    )
    fight.press("Luta agarrada", "Causar dano")
    fight.roll(5, 2)
    fight.press("Rolar o dano")
    fight.roll(8)
    fight.press("Rolar de novo")
    fight.faces(8)
    fight.press("Recuperar 1 PE", "Aplicar", "Necromante: horas inconsciente")
    fight.faces(2)
    fight.next_turn("Zumbi 1")
    expect(fight.row("Necromante")).to_contain_text("Incapacitado")
    ana_is_unharmed(fight)


def test_seven_rounds_and_the_healing_after(page):
    fight = Fight(page)
    visit(page, "sw/turno/")
    fight.use_physical_dice()
    with fight.budget(1):
        fight.tap(button(page, "Começar uma luta de exemplo"))
        expect(fight.mesa.locator(".rv-row")).to_have_count(6)
    fight.press("Rolar a iniciativa")
    fight.faces(5, 4, 3, 2)
    a_stacked_charge_stuns_the_leader(fight)
    the_zombies_fell_bento_across_a_reload(fight)
    ana_grapples_the_leader_and_strangles_him(fight)

    fight.next_turn(*["Ana", "Zumbi 1"] * 3)
    fight.pass_turn()
    expect(fight.mesa).to_contain_text("Rodada 7")
    expect(fight.mesa).to_contain_text("A cada 6 rodadas, uma nova iniciativa")
    fight.press("Rolar a iniciativa")
    fight.faces(2, 3)
    fight.press("Atacar com 3")
    fight.roll(2, 3, 5)
    expect(verdict(page)).to_have_text("Ninguém acertou")
    fight.next_turn("Ana")
    fight.press("Atacar")
    fight.roll(7, 7, 5, 2)
    fight.press("Aplicar")
    close_sheet(page)
    expect_wounds(fight.row("Zumbi 1"), "2 de 2", "Incapacitado")

    fight.tap(fight.mesa.get_by_text("Encerrar a luta"))
    fight.press("Encerrar e tirar os inimigos", "Bento")
    fight.tap(fight.sheet.get_by_text("Cura, descanso e traumas"))
    traumas = fight.sheet.get_by_role("slider", name="Traumas")
    expect(traumas).to_have_attribute("aria-valuenow", "1")
    assert violations(page) == []
    fight.press("Cura natural")
    fight.roll(7)
    close_sheet(page)
    expect(fight.mesa.locator(".rv-row")).to_have_count(2)
    ana_is_unharmed(fight)
    expect_wounds(fight.row("Bento"), "2 de 3")
    expect(fight.row("Bento").locator(".rv-tag")).to_have_text(["PE 3"])


def the_table_filters_and_usar_needs_no_sheet(fight):
    page = fight.page
    cards = page.locator(".rv-card:visible")
    # 10 forms, 23 manobras and 2 covers.
    expect(cards).to_have_count(35)
    for label, shown, hidden in [
        ("Dano", "Ataque Poderoso", "Derrubar"),
        ("Defesa", "Aparar", "Ataque Poderoso"),
        ("Sem CE", "Investida", "Agarrar"),
        ("Controle", "Derrubar", "Aparar"),
    ]:
        page.get_by_role("radio", name=label).tap()
        expect(button(cards, f"Usar {shown}")).to_be_visible()
        expect(button(cards, f"Usar {hidden}")).to_have_count(0)
    assert not scrolls_sideways(page)
    with fight.budget(2):
        fight.tap(button(cards, "Usar Derrubar"), button(fight.sheet.locator("footer"), "d12"))
    fight.faces(7, 6, 2)
    expect(fight.sheet).to_contain_text("O alvo fica Caído")
    close_sheet(page)


def seven_creatures_fit_one_screen(fight):
    page = fight.page
    page.evaluate("scrollTo(0, 0)")
    rows = fight.mesa.locator(".rv-row")
    expect(rows).to_have_count(7)
    last = rows.last.bounding_box()
    assert last["y"] + last["height"] <= fight.mesa.locator("rv-thumb").bounding_box()["y"]
    expect(hinted(fight.mesa, "Próximo turno")).to_be_in_viewport(ratio=1)
    assert not scrolls_sideways(page)
    assert small_targets(fight.mesa.get_by_role("button")) == []


def test_each_action_in_a_fight_keeps_to_its_tap_budget(page):
    """Dice are entered outside the budgets, which are for the site's own."""
    fight = Fight(page)
    visit(page, "sw/tabela-rapida/")
    fight.use_physical_dice()
    the_table_filters_and_usar_needs_no_sheet(fight)

    def within(taps, before, faces=(), after=()):
        with fight.budget(taps + len(faces)):
            fight.press(*before)
            fight.faces(*faces)
            fight.press(*after)

    go(page, "sw/mesa/")
    fight.press("Começar a luta de exemplo")
    with fight.budget(4):
        fight.press("Pôr criaturas")
        fight.tap(button(fight.sheet, "+3 Zumbi"))
    expect(fight.row("Zumbi 6")).to_be_visible()
    close_sheet(page)
    fight.tap(button(dock(page), "Desfazer"))
    fight.press("Pôr criaturas")
    fight.tap(button(fight.sheet, "+1 Zumbi"))
    close_sheet(page)
    within(1, ["Rolar a iniciativa"], [5, 2, 4, 3])
    close_sheet(page)
    seven_creatures_fit_one_screen(fight)
    assert violations(page) == []

    within(4, ["Atacar", "Rolar"], [6, 7, 5], ["Aplicar"])
    close_sheet(page)
    expect_wounds(fight.row("Necromante"), "1 de 3", "Atordoado")
    with fight.budget(4 + 3 + 2):
        fight.press("Atacar", "Zumbi 2", "Ataque Poderoso", "Zerar a CE com 1 PE")
        fight.roll(8)
        with fight.budget(1):
            fight.press("Rolar de novo")
    with fight.budget(1 + 1):
        fight.faces(8)
        fight.press("Recuperar 1 PE")
    fight.faces(2, 2, 2, 2, 2)
    fight.press("Aplicar")
    expect(character(page)).to_have_text("Ana · PE 3/3")

    with fight.budget(1):
        fight.next_turn("Necromante")
    within(1, ["Sair do atordoamento"], [5])
    expect(verdict(page)).to_have_text("Recuperou-se")
    fight.next_turn("Zumbi 1")
    expect_wounds(fight.row("Zumbi 2"), "1 de 2", "Atordoado")
    fight.press("Sair do atordoamento")
    fight.faces(2)
    close_sheet(page)
    seven_creatures_fit_one_screen(fight)
    within(3, ["Atacar com 3", "Rolar"], [2, 3, 6, 1, 6, 3, 2], ["Aplicar"])
    close_sheet(page)
    expect(fight.row("Ana")).to_contain_text("Atordoado")
