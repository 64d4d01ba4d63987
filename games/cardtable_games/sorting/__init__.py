"""Games that are won by putting the tableau itself in order."""
