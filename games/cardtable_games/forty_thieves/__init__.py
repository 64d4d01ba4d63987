"""Forty Thieves and its kin: short columns, and one pass through a long stock."""
