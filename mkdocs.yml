site_name: Regras Vivas
site_description: As regras de Outline e SW em português, com dados que rolam no próprio texto.
# The Pages workflow passes the real address, so that a fork needs no edit.
site_url: !ENV [SITE_URL, ""]

exclude_docs: /dev/

# The theme and the menu: see build_scripts/generator/defaults.yml.
hooks:
  - build_scripts/hook.py

# The site has a search of its own.
plugins: []
