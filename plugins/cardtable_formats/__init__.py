"""Deal and rule files of other programs."""
