"""The guide: the Markdown in docs/, shown and searched. It is loaded on first use."""
