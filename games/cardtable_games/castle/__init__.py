"""Beleaguered Castle and its kin: open columns, one card at a time, and nowhere to park."""
