"""The commands that change Outline's part of a campaign."""
