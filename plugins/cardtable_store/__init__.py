"""Saved games, records and statistics."""
