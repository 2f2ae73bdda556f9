"""YAML to models that know their lines: cards, recipes and the project file."""
