"""A loaded game, its positions, and a table at which it is played."""
