"""What `cardtable survey` found, as tables, JSON or a plot."""
