"""Games in which the cards are placed in a square, whose rows and columns are scored."""
