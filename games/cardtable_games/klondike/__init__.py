"""Klondike and its kin: columns, a stock and a waste."""
