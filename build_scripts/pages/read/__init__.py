"""Stage 1 reads a page: from its saved bytes to text, and from text to spans and sections."""
