"""Plain text, Markdown and Anki's HTML, rewritten as card text that shows the same."""
