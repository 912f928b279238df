"""What every game shares: dice, the table that rolls them, and the roll language's machinery."""
