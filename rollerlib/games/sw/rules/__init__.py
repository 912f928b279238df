"""SW's rules, as pure functions. They know nothing of a campaign or of the screen."""
