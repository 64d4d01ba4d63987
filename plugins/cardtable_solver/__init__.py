"""Search, hints and surveys for any patience."""
