"""Spider and its kin: whole suits are built in the columns, and go home together."""
