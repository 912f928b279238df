"""The controls that the guides put in bold, and that JavaScript draws, are where the guides say."""

from playwright.sync_api import expect

from tests.support.guides import GUIDES, PAGE_CONTROLS, names_outside_the_steps
from tests.support.player import button, close_sheet, dock, go, sheet, type_roll, visit


def test_every_control_that_a_guide_leaves_to_the_page_can_be_reached(page):
    reached = set()

    def reach(within, *names):
        for name in names:
            expect(button(within, name)).to_be_visible()
            expect(button(within, name)).to_be_enabled()
            reached.add(name)

    visit(page, "outline/mesa/")
    reach(dock(page), "Rolar", "Buscar")
    reach(page.locator("article"), "Manter a tela acesa")
    type_roll(page, "outline: ação 2 risco médio")
    reach(sheet(page), "Dados físicos", "Compartilhar")
    close_sheet(page)
    reach(dock(page), "Desfazer")

    go(page, "mesa/historico/")
    reach(page.locator("article"), "Resumo")
    button(page, "Resumo").tap()
    reach(page.locator("article"), "Copiar")
    go(page, "outline/ficha/")
    button(page, "Personagem aleatório").tap()
    close_sheet(page)
    go(page, "")
    reach(page.locator("article"), "Continuar")

    go(page, "mesa/campanhas/")
    reach(page.locator("article"), "Baixar uma cópia", "Criar campanha")
    with page.expect_file_chooser():
        page.locator("article").get_by_text("Importar um arquivo", exact=True).tap()
    reached.add("Importar um arquivo")

    assert reached == PAGE_CONTROLS
    assert reached <= set().union(*map(names_outside_the_steps, GUIDES))
