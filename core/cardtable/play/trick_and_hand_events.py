"""Adds the events "trick" and "hand", even to a game whose steps are written in Python."""

from ..model.draft import Draft
from ..model.layout import Layout
from ..model.moves import Event
from ..rules.effects import Action, effects_in
from ..rules.tricks import TakeTrick, trick_plays


class TrickAndHandEvents:
    def __init__(self, layout: Layout) -> None:
        tricks = [pile for pile in layout.with_role("trick") if pile.owner is not None]
        self._trick = tricks[0].group if tricks else ""
        self._trick_piles = {pile.name for pile in tricks}
        self._hands = {pile.name for pile in layout.with_role("hand")}

    def run_noting_trick(self, draft: Draft, action: Action) -> None:
        """Run a step. If it gives the cards on the trick piles to a seat, that is a trick."""
        events = draft._events
        assert events is not None
        plays, first = trick_plays(draft, self._trick), len(events)
        action(draft)
        sweeps = [n for n in range(first, len(events)) if events[n].source in self._trick_piles]
        if not plays or not sweeps or draft.cards(self._trick):
            return
        target = draft.pile(events[sweeps[0]].target)
        if target.owner is not None or any(isinstance(e, TakeTrick) for e in effects_in([action])):
            winner = draft.turn if target.owner is None else target.owner
            seats, cards = zip(*plays, strict=True)
            trick = Event("trick", draft._rule, "", target.name, cards, winner, seats)
            events.insert(sweeps[-1] + 1, trick)

    def note_hand(self, draft: Draft, is_won: bool) -> None:
        """End the hand if the game ends or every seat is dealt again, unless a rule already has."""
        events = draft._events or []
        laid = {event.target for event in events if event.kind == "lay" and event.cards}
        dealt = self._hands and laid >= self._hands
        if (is_won or dealt) and not any(event.kind == "hand" for event in events):
            draft.end_hand()
