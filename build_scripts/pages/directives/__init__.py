"""Stage 3 draws each directive, such as `rolar: 2d6`, as HTML that needs no script.

Where a new directive goes depends on whom it serves:

- A directive for every site is one new file here, with a list `DIRECTIVES` of `Directive` records.
  `print_buttons.py` is a short one to copy, and `../shared/directive.py` describes the record.
- A game's own directive is a `GameDirective` in `rollerlib/games/<game>/authoring`, and needs no
  change here. `game_directives.py` picks it up, and `game_widgets/` draws the widget that it gives.

Its styles go in `overrides/css`, and its entry for authors in the guide in `docs`.

`_registry.py` finds the files, and `_expand.py` applies them to a page. `rollable_tables/` draws
the one widget that is written as a Markdown table instead of a code span.
"""
