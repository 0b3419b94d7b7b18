"""A paper board as a PDF at true scale. Only `printout` is light to import."""
