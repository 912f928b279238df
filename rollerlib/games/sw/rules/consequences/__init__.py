"""What a roll does, stated once: each consequence has its words and its change to the sheets."""
