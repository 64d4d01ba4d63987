"""A game's rules in words, written from its declarations."""
