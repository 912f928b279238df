"""The pages' Markdown: markdown-it-py's CommonMark, and the rules added to it."""
