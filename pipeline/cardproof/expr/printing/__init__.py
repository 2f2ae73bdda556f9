"""Values and formulas as LaTeX and as plain words."""
