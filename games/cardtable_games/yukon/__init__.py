"""Yukon and its kin: any face-up card moves, with all that lies on it."""
