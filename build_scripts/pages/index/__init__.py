"""Stage 4 indexes the drawn pages, for the search, the definitions and the first tap."""
