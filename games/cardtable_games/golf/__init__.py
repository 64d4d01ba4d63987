"""Golf and its kin: cards go to one pile, each a rank above or below the last."""
