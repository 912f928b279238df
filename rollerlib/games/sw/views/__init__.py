"""SW's screens, described as blocks."""
