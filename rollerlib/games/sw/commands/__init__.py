"""The commands that change SW's part of a campaign."""
