site_name: Regras Vivas
site_description: As regras de Outline e SW em português, com dados que rolam no próprio texto.
# The Pages workflow passes the real address, so that a fork needs no edit.
site_url: !ENV [SITE_URL, ""]

exclude_docs: /dev/

theme:
  name: material
  custom_dir: overrides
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
      toggle: { icon: material/weather-night, name: Usar o tema escuro }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/white-balance-sunny, name: Usar o tema claro }

hooks:
  - build_scripts/hook.py

# The site has a search of its own.
plugins: []

markdown_extensions:
  - admonition
  - attr_list
  - md_in_html
  - tables
  - pymdownx.highlight:
      use_pygments: false
  - pymdownx.superfences
  - toc:
      title: Nesta página

validation:
  omitted_files: info
  anchors: warn
  unrecognized_links: warn

nav:
  - Início: index.md
  - Outline:
      - outline/index.md
      - Personagem: outline/personagem.md
      - Testes: outline/testes.md
      - Relógios: outline/relogios.md
      - Dano e descanso: outline/dano.md
      - Itens: outline/equipamento.md
      - Avanços: outline/avancos.md
      - Diretrizes: outline/diretrizes.md
      - Glossário: outline/glossario.md
      - Resumo para imprimir: outline/resumo.md
      - Ficha: outline/ficha.md
      - Mesa: outline/mesa.md
  - SW:
      - sw/index.md
      - Testes e dados: sw/testes.md
      - Espírito: sw/espirito.md
      - Turno e ações: sw/turno.md
      - Posição: sw/posicao.md
      - Ataque e Proteção: sw/ataque.md
      - Dano e Resistências: sw/dano.md
      - Ferimentos e cura: sw/ferimentos.md
      - Condições: sw/condicoes.md
      - Formas de ataque e defesa: sw/formas.md
      - Manobras: sw/manobras.md
      - Agarrar: sw/agarrar.md
      - Tabela Rápida: sw/tabela-rapida.md
      - Ficha: sw/ficha.md
      - Mesa: sw/mesa.md
      - Glossário: sw/glossario.md
      - Resumo para imprimir: sw/resumo.md
  - Sua campanha:
      - Histórico: mesa/historico.md
      - Decisões da mesa: mesa/decisoes.md
      - Cópia de segurança: mesa/campanhas.md
  - Sobre o site:
      - Como escrever rolagens: rolagens.md
      - Nossas leituras: leituras.md
      - Créditos: creditos.md
