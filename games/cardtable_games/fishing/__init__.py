"""Fishing games, in which a card from the hand captures cards from the table."""
