"""Calculus and proof. SymPy is imported only by the modules that use it, on first use."""
