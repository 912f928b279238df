"""With `serving`, all that knows which site generator is in use."""
