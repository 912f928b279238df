"""Stage 2 finds the mistakes that Markdown would publish in silence: typos and broken links."""
