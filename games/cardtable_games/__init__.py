"""The games that ship with cardtable. Each is a plugin, found by its entry point."""
