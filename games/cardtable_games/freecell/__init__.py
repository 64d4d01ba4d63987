"""FreeCell and its kin: open columns, and cells that hold one card each."""
