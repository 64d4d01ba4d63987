"""Rules under which the seat to act chooses a card of its hand: `Play` and `Capture`."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, reduce
from operator import or_
from typing import Self

from attrs import field, frozen

from ..errors import LoadError, unknown
from ..model.board import Board
from ..model.cards import FACE_DOWN, FACES, Card, Cards
from ..model.draft import Draft
from ..model.fields import validated
from ..model.gestures import Prompt
from ..model.layout import Layout
from ..model.moves import Move
from ..model.piles import Pile
from ..model.relations import SAME_RANK, Relation
from ..words import counted, listed, name_in_words
from .base import Rule, StandardRule, offered_moves
from .card_effects import has_room
from .conditions import Need, Test, stated
from .phrases import the
from .shift_tables import tabulate
from .spots import check_own_or_single


@cache
def _plays(rule: str, hand: str, target: str, how: str) -> dict[Card, Move]:
    return {card: Move.play(rule, hand, target, card, how) for card in FACES}


@frozen(field_transformer=validated)
class _FromHand(StandardRule):
    source: str = "hand"
    to: str = field(kw_only=True)

    def _why_not_held(self, board: Board, move: Move) -> str | None:
        hand = board.own(self.source)
        if move.card is not None and move.card not in board[hand]:
            return f"the {move.card.name} is not in your {hand.noun}"
        return None


@frozen(field_transformer=validated)
class Play(_FromHand):
    """A card goes from the seat's own `source` pile to its own pile `to`, or to a shared one.

    The turn then passes, unless that pile has a limit and is not yet full.
    If `to` names several shared piles, the move says which: `7C to row2`. The turn then passes.
    The rule's name is the verb of its label: "Discard 7♣".
    """

    how: str = field(default="", kw_only=True)
    """Follows the card in the move's text, to tell it from another play of the same card."""
    keeps_turn: bool = field(default=False, kw_only=True)
    """The turn does not pass by itself. `then` may pass it."""
    button: str = field(default="", kw_only=True)
    """The label, in which `{}` stands for the card. By default, the rule's name and the card."""

    def resolve(self, layout: Layout, rules: Mapping[str, Rule]) -> Self:
        if self.keeps_turn and self.ends_turn:
            raise LoadError("keeps_turn and ends_turn cannot both be set")
        check_own_or_single(layout, self.source)
        if not self._has_choice_of_pile(layout):
            check_own_or_single(layout, self.to)
        return self

    def _has_choice_of_pile(self, layout: Layout) -> bool:
        piles = layout.select(self.to)
        return len(piles) > 1 and all(pile.owner is None for pile in piles)

    def moves(self, board: Board) -> Iterable[Move]:
        if not self._has_choice_of_pile(board.game.layout):
            return self._moves_to(board, board.own(self.to), self.how)
        ways = ((pile, f"to {pile} {self.how}") for pile in board.piles(self.to))
        return [move for pile, how in ways for move in self._moves_to(board, pile, how)]

    def _moves_to(self, board: Board, target: Pile, how: str) -> list[Move]:
        if not has_room(board, target):
            return []
        hand = board.own(self.source)
        plays = _plays(self.name, hand.name, target.name, how)
        return [
            plays[card] for card in dict.fromkeys(board.contents[hand.index]) if card < FACE_DOWN
        ]

    def apply(self, draft: Draft, move: Move) -> None:
        assert move.card is not None
        target = draft.pile(move.target)
        draft.move_card(move.card, move.source, target)
        is_full = len(draft.contents[target.index]) >= (target.limit or 0)
        is_done = is_full or self._has_choice_of_pile(draft.game.layout)
        self._finish(draft)
        if is_done and draft.game.seats > 1 and not (self.ends_turn or self.keeps_turn):
            draft.pass_turn()

    def move_label(self, board: Board, move: Move) -> str:
        label = self.button or f"{name_in_words(self.name)} {{}} {self.how}".strip()
        if self._has_choice_of_pile(board.game.layout):
            label += f" to {the(board.game.layout, move.target)}"
        return label.replace("{}", move.cards[0].symbol)

    def move_prompt(self, board: Board, move: Move) -> Prompt | None:
        if self._has_choice_of_pile(board.game.layout):
            return None
        return super().move_prompt(board, move)

    def concerns(self, board: Board, move: Move) -> bool:
        return move.kind == "play"

    def refusal(self, board: Board, move: Move) -> str | None:
        full = None if self.moves(board) else f"{board.own(self.to)} is full"
        return self._why_not_held(board, move) or full

    def describe(self, layout: Layout) -> str:
        hand, target = layout.select(self.source)[0], layout.select(self.to)[0]
        cards = counted(1 if self.keeps_turn or self.ends_turn else target.limit or 1, "card")
        where = f"{'their' if target.private else 'the'} {target.noun}"
        if self._has_choice_of_pile(layout):
            cards, where = "one card", the(layout, self.to)
        who = "A player" if self.keeps_turn else "In turn, each player"
        how = f' ("{self.how}")' * bool(self.how)
        return f"{who} puts {cards} from their {hand.noun} on {where}{how}."


@frozen(field_transformer=validated)
class Capture(_FromHand):
    """A card from the hand takes the cards that it matches in one pile: `7C takes table`.

    They go to the seat's own pile `to`, with the played card on top, and the turn passes.
    """

    takes: str = field(kw_only=True)
    """The piles to capture from. The seat's own are left out."""
    match: Relation = field(default=SAME_RANK, kw_only=True)
    whole: bool = field(default=False, kw_only=True)
    """The card must match the top card, and takes the whole pile."""
    ends_turn: bool = field(default=True, kw_only=True)

    def resolve(self, layout: Layout, rules: Mapping[str, Rule]) -> Self:
        if any(pile.private for pile in layout.select(self.takes)):
            raise LoadError("takes cannot name a private pile, whose cards are unseen")
        check_own_or_single(layout, self.source)
        check_own_or_single(layout, self.to)
        return self

    def moves(self, board: Board) -> Iterator[Move]:
        hand, turn = board.own(self.source), board.turn
        piles = [pile for pile in board.piles(self.takes) if pile.owner != turn and board[pile]]
        fits = tabulate(self.match, board.game.layout.deck)
        lying = ((pile, self._lying(board, pile)) for pile in piles)
        wants = [(pile, reduce(or_, (fits[card] for card in cards))) for pile, cards in lying]
        for card in dict.fromkeys(board[hand]):
            for pile, wanted in wants:
                if wanted >> card & 1:
                    yield _plays(self.name, hand.name, pile.name, f"takes {pile}")[card]

    def apply(self, draft: Draft, move: Move) -> None:
        assert move.card is not None
        pile, own = draft.pile(move.target), draft.own(self.to)
        if self.whole:
            draft.move(pile, own, len(draft[pile]))
        else:
            for card in self._matches(draft, move.card, pile):
                draft.move_card(card, pile, own)
        draft.move_card(move.card, move.source, own)
        self._finish(draft)

    def move_label(self, board: Board, move: Move) -> str:
        assert move.card is not None
        pile = board.pile(move.target)
        if not self.whole:
            prize = listed(card.symbol for card in self._matches(board, move.card, pile))
        elif pile.owner is None:
            prize = the(board.game.layout, pile.name)
        else:
            prize = f"{board.game.layout.seats.name_of(pile.owner)}'s {pile.noun}"
        return f"{name_in_words(self.name)} {prize} with {move.card.symbol}"

    def move_prompt(self, board: Board, move: Move) -> None:
        return None

    def concerns(self, board: Board, move: Move) -> bool:
        return move.kind == "play" and any(
            move.value == f"takes {pile}" for pile in board.piles(self.takes)
        )

    def refusal(self, board: Board, move: Move) -> str | None:
        if any(each.answers(move) for each in self.moves(board)):
            return None
        pile = board.pile(str(move.value).removeprefix("takes "))
        if pile.owner == board.turn:
            return f"that {pile.noun} is your own"
        which = "the top card" if self.whole else "a card"
        return self._why_not_held(board, move) or f"it must be {self.match} as {which} of {pile}"

    def describe(self, layout: Layout) -> str:
        hand, own, pile = (layout.select(names)[0] for names in (self.source, self.to, self.takes))
        where = the(layout, self.takes) if pile.owner is None else f"another player's {pile.noun}"
        prize = f"all of {where} whose top card" if self.whole else f"every card of {where} that"
        return (
            f"A card from the {hand.noun} may take {prize} is {self.match}. "
            f"They go on the player's {own.noun}, with the played card on top."
        )

    def _matches(self, board: Board, card: Card, pile: Pile) -> list[Card]:
        return [c for c in self._lying(board, pile) if c.face_up and self.match(card, c)]

    def _lying(self, board: Board, pile: Pile) -> Cards:
        return board[pile][-1:] if self.whole else board[pile]


@frozen(field_transformer=validated)
class NoMoveUnder(Test):
    """These rules offer no play of the move's card. If it has no card, they offer no move."""

    rules: tuple[str, ...]

    def __call__(self, board: Board, move: Move | None = None) -> bool:
        return move is not None and bool(self.narrow(board, [move]))

    def narrow(self, board: Board, moves: Iterable[Move]) -> list[Move]:
        rules = board.game.rules
        cards = {move.card for name in self.rules for move in offered_moves(rules[name], board)}
        return [move for move in moves if not cards or (move.card and move.card not in cards)]

    def check_rules(self, others: Sequence[str]) -> None:
        """`others` are the game's rules, less the one that has this condition."""
        if missing := [name for name in self.rules if name not in others]:
            raise LoadError(f"cannot: {unknown('other rule', missing[0], others)}")

    @property
    def reads_move(self) -> bool:
        return True

    def words(self, must: str) -> str:
        return f"it {must} be impossible to {listed(self.rules, 'or')}"


def cannot(rule: str, *others: str) -> Need:
    """These rules offer no play of the move's card. If it has no card, they offer no move."""
    return stated(NoMoveUnder((rule, *others)))
