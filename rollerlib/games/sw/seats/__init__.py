"""SW at a live table: whose each command and choice is, and when a phone is wanted."""
