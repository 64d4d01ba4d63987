"""`Playable`, the base of positions and views: the labels, gestures and prompts of legal moves."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from attrs import evolve

from ..errors import PLUGIN_FAULTS, IllegalMove
from ..model.board import Board
from ..model.cards import Cards
from ..model.failures import failure
from ..model.gestures import Gesture, Prompt
from ..model.moves import Move
from ..model.piles import Pile
from ..notation.moves import gesture_text
from ..rules.base import Rule
from ..rules.card_conditions import FirstCards
from ..rules.effects import effects_in
from ..rules.rounds import Exchange
from ..rules.shift import Shift
from ..rules.steps import Step

if TYPE_CHECKING:
    from .game import Game

_T = TypeVar("_T")


class Playable(Board):
    """A board that has legal moves."""

    __slots__ = ()

    game: "Game"

    def legal_moves(self) -> tuple[Move, ...]:
        raise NotImplementedError

    def label(self, move: Move) -> str:
        """A legal move in a few words: "7♣ onto 8♦", "Bid 3"."""
        return str(self._ask(move, lambda rule: rule.move_label(self, move)))

    def gesture(self, move: Move) -> Gesture:
        """How a person makes a legal move by hand."""
        return self._ask(move, lambda rule: rule.move_gesture(self, move))

    @property
    def prompt(self) -> Prompt | None:
        """What the seat to act is asked, if anything."""
        for move in {move.rule: move for move in self.legal_moves()}.values():
            if prompt := self._prompt_for(move):
                return prompt
        return None

    def attempt(self, gesture: Gesture) -> str:
        """The move that a gesture tries, legal or not, as text for `play`."""
        made = (move.text for move in self.legal_moves() if self.gesture(move) == gesture)
        return next(made, None) or gesture_text(self, gesture)

    def wanted(self, pile: Pile | str) -> Cards:
        """The cards that could go on the pile next. It is empty if a condition decides too."""
        pile, mask = self.pile(pile), 0
        if pile.limit is not None and len(self[pile]) >= pile.limit:
            return ()
        deck = dict.fromkeys(self.game.layout.deck.cards)
        for rule in self.game._referee.chosen:
            if isinstance(rule, Shift) and pile in self.piles(rule.to or ""):
                if (rule.size or 1) > 1:
                    return ()
                masks, top = rule.masks(self), self.top(pile)
                fitting = masks.empty if top is None else masks.onto[top]
                for test in (need.test for need in rule.when if need.reads_move):
                    if not isinstance(test, FirstCards):
                        return ()
                    if top is None and (kind := test.kind_for(self, pile.name)) is not None:
                        fitting &= sum(1 << card for card in deck if kind(card))
                mask |= fitting
        return tuple(card for card in deck if mask >> card & 1)

    def _prompt_for(self, move: Move) -> Prompt | None:
        prompt = self._ask(move, lambda rule: rule.move_prompt(self, move))
        if prompt is None or prompt.recipient is not None or not move.target:
            return prompt
        steps = (step.do for step in self.game.declarations if isinstance(step, Step))
        for effect in effects_in(steps):
            if isinstance(effect, Exchange) and self.pile(move.target) in self.piles(effect.source):
                return evolve(prompt, recipient=effect.recipient(self, self.turn))
        return prompt

    def _ask(self, move: Move, question: Callable[[Rule], _T]) -> _T:
        if move.rule not in self.game.rules:
            raise IllegalMove(f"{move} is not a move of any rule of this game")
        try:
            return question(self.game.rules[move.rule])
        except PLUGIN_FAULTS as error:
            raise failure(self.game, move.rule, error) from error
