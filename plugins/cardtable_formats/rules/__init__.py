"""Solvitaire rules files, translated into ordinary declarations."""
