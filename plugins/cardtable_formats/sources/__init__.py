"""Other programs' deal numbers. Each source is an entry point in `cardtable.deal_sources`."""
