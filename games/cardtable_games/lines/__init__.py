"""Games played along lines of cards, with no foundations."""
