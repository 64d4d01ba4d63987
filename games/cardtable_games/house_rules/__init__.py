"""House rules. Each fits any game that uses the usual names for its rules."""
