"""The order of SW's pages in the menu."""

from rollerlib.campaign.page_parts import MenuPage

MENU = (
    MenuPage("index.md"),
    MenuPage("duelo.md"),
    MenuPage("herois.md", "Heróis prontos"),
    MenuPage("testes.md", "Testes e dados"),
    MenuPage("espirito.md"),
    MenuPage("turno.md", "Turno e ações"),
    MenuPage("posicao.md"),
    MenuPage("ataque.md"),
    MenuPage("dano.md"),
    MenuPage("ferimentos.md", "Ferimentos e cura"),
    MenuPage("condicoes.md"),
    MenuPage("formas.md", "Formas de ataque e defesa"),
    MenuPage("manobras.md", "Manobras"),
    MenuPage("agarrar.md", "Agarrar"),
    MenuPage("tabela-rapida.md"),
    MenuPage("equipamento.md"),
    MenuPage("bestiario.md"),
    MenuPage("cena.md"),
    MenuPage("ficha.md", "Ficha"),
    MenuPage("mesa.md", "Mesa"),
    MenuPage("glossario.md", "Glossário"),
    MenuPage("resumo.md", "Resumo para imprimir"),
)
