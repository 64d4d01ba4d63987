"""Sir Tommy and Calculation: cards come one by one, to be played or stored in four heaps."""
