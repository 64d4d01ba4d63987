"""Games in which cards are thrown away, not built up."""
