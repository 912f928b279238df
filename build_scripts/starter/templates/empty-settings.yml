
extra:
  rollerlib:
    # Os jogos do rollerlib que o site oferece.
    games: []
    # Um link quebrado vira texto, com um aviso. Com true, ele impede a publicação.
    strict: false
    # Os dados escritos no meio do texto, como 2d6+1, viram botões.
    dice_in_text: true
