"""SW's words in the roll language. A class is named after the word that a player types."""
