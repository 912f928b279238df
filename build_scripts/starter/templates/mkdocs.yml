site_name: $quoted_name
site_description: "As regras da nossa mesa, com dados que rolam no próprio texto."

# Traz o tema, o menu e as rolagens. Uma página nova não precisa de nenhuma linha aqui.
plugins: [rollerlib]
