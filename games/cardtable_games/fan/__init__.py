"""The Fan and its kin: many short piles, built down in suit."""
