"""Games in which cards are removed in pairs, or in larger groups."""
