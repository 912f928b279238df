"""Plain dice, which belong to no game: `2d6+1`, `4d6kh3`, `3#d6!`."""
