"""The proof that a move to a foundation cannot cost the game.

Take any winning line in which the card stays in play for now. Beside it, play a copy of the game
in which the card went home at once. The cards that are home in the copy and in play in the line
are *spare*. The copy skips their moves, and when the line builds on one, the copy sends that card
home instead, so that it is spare too. The move is safe if the copy can always follow in this way,
because it then wins as well.

- `foundations` shows that every card that could become spare has a place waiting at home.
- `transfers` lists the ways in which cards can still change piles.
- `conditions` shows that what held in the line also holds in the copy.
- `proof` puts these together.

Whatever the proof does not understand, such as a rule in Python, makes the move unsafe. It reads no
face-down card.
"""

from .proof import is_safe

__all__ = ["is_safe"]
