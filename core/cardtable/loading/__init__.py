"""Finding a game's plugins, and folding what they declare into a `Game`."""
