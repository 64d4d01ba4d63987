"""Canfield and its kin: four columns, fed from a reserve of thirteen."""
