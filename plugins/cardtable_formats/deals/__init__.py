"""Positions in the formats of other programs. Each is matched to a game by its layout."""
