"""Games that are won by getting rid of every card."""
