"""Tables: delimited text, spreadsheets and Markdown's pipe tables."""
