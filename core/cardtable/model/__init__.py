"""Cards, piles, the layout, boards, moves and events. Nothing here knows a rule."""
