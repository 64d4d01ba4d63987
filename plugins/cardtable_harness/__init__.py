"""The shared test harness, and the scaffold for new games."""
