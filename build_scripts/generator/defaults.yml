# The settings of every site. A site's own mkdocs.yml goes on top: see defaults.py.
# The Markdown extensions are in pages/read/github_markdown.py.

theme:
  language: pt-BR
  font: false
  logo: assets/images/logo.svg
  favicon: assets/images/logo.svg
  features:
    - navigation.instant
    - navigation.instant.progress
    - navigation.indexes
    - navigation.sections
    - navigation.footer
    - toc.integrate
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: octicons/moon-24, name: Usar o tema escuro }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: octicons/sun-24, name: Usar o tema claro }

# The order of the pages that a site has, and titles that are shorter than their headings.
# A page needs no line here. menu/game_sections.py puts the games' sections after the first entry.
nav:
  - Início: index.md
  - Sua campanha:
      - livre/mesa.md
      - mesa/ao-vivo.md
      - mesa/receber.md
      - mesa/historico.md
      - mesa/decisoes.md
      - Cópia de segurança: mesa/campanhas.md
  - Guias:
      - guias/jogadores.md
      - guias/mestres.md
      - guias/autores.md
      - guias/marcas.md
      - rolagens.md
  - Sobre o site:
      - leituras.md
      - creditos.md
