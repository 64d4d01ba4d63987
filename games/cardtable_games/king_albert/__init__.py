"""King Albert and its kin: every card face up, and no stock."""
