"""How the site builder, the theme and the rulebooks travel inside the wheel."""
