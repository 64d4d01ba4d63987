"""House rules. Each finds the rules that it changes by their role, so it fits any game."""
