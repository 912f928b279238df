"""Stage 3 draws each directive as HTML."""
