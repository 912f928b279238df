"""The forms and manobras: each one's numbers and effects, and how several stack on one attack."""
