"""The forms and manobras: their numbers and consequences, and how they stack on one attack."""
