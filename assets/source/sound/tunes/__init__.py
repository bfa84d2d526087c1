"""One module a tune. notation.py says how to read them."""
