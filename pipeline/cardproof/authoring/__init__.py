"""Commands that write a project's own source files."""
