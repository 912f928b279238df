"""Dice in prose: the "2d6+1" of an ordinary sentence becomes a chip, with no code span."""
