"""One module for each command. Each is found by its entry point, and imported only when run."""
