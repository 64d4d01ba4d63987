"""The pytest plugin. It is imported by every pytest run, so it stays thin."""
