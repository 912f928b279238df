"""Stage 3 draws each directive, such as `relógio: 1/6 Alarme`, as HTML that needs no script.

To add a directive, add one file here with a list `DIRECTIVES` of `Directive` records.
`print_buttons.py` is a short one to copy, and `../shared/directive.py` describes the record.

`_registry.py` finds the files, and `_expand.py` applies them to a page. `rollable_tables/` draws
the one widget that is written as a Markdown table instead of a code span.
"""
