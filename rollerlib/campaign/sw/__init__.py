"""SW at the table: creatures, the fight, and what follows a roll."""
