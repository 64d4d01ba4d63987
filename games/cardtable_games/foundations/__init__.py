"""Games in which cards go to the foundations with no building in the tableau."""
