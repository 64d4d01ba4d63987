"""What a player may type for a move. Each shortcut becomes ordinary notation or a listed move."""

import re

from cardtable import Card, IllegalMove, Move, NotationError, Pile, View, obvious_move


def moves_meant(view: View, line: str) -> list[Move | str]:
    """One move, or several cards from a hand. Text is left for the rules to accept or refuse."""
    words = [word for word in re.split(r"[\s,+-]+", line.lower()) if word != "to"]
    words = list(filter(None, words))
    if not words:
        return ["deal"]
    if any(move.text.lower() == line.strip().lower() for move in view.legal_moves()):
        return [line]
    cards = [card for word in words if (card := _card(word))]
    if len(cards) == len(words) and any(move.kind == "play" for move in view.legal_moves()):
        return _from_hand(view, cards)
    places = [_places(view, word) for word in words]
    if len(words) == 1 and places[0]:
        return [_obvious(view, words[0], places[0])]
    if len(words) == 2 and places[0]:
        return [_between(view, words, places[0], places[1], pair="+" in line)]
    return [line]


def _card(word: str) -> Card | None:
    try:
        return Card(word).up
    except NotationError:
        return None


def cards_to_choose(view: View) -> int:
    """How many cards the seat still has to put down in this turn."""
    move = next((move for move in view.legal_moves() if move.kind == "play"), None)
    if move is None or (limit := view.pile(move.target).limit) is None:
        return 1
    return limit - len(view[move.target])


def _from_hand(view: View, cards: list[Card]) -> list[Move | str]:
    """Several cards are checked together, so that a slip in the last plays none of them."""
    if len(cards) > (wanted := cards_to_choose(view)):
        raise IllegalMove(f"choose {wanted} card{'s' * (wanted > 1)}, not {len(cards)}")
    playable = {move.card: move.source for move in view.legal_moves()}
    for card in cards:
        if card not in playable:
            return [str(card)]
        if cards.count(card) > view[playable[card]].count(card):
            raise IllegalMove(f"the {card.name} can be chosen only once")
    return [str(card) for card in cards]


def _places(view: View, word: str) -> list[tuple[Pile, int]]:
    """Where a card or a pile's top card lies: its pile, and how many cards it would lift."""
    piles = view.game.layout.piles
    name = f"t{word}" if word.isdecimal() else word
    if named := [(pile, 1) for pile in piles if pile.name == name]:
        return named
    if (card := _card(word)) is None:
        return []
    places = [
        (pile, size)
        for pile in piles
        for size, held in enumerate(reversed(view[pile]), 1)
        if held == card
    ]
    if not places:
        raise IllegalMove(f"the {card.name} is not in sight")
    return places


def _obvious(view: View, word: str, places: list[tuple[Pile, int]]) -> Move | str:
    legal, card = view.legal_moves(), _card(word)
    pile = places[0][0]
    if card is None:
        places = [(pile, size) for size in range(1, len(view[pile]) + 1)]
    for source, size in places:
        if move := obvious_move(view, legal, source.name, size):
            return move
    if card is None and any(move.kind == "deal" and move.source == pile.name for move in legal):
        return "deal"
    raise IllegalMove(f"the {card.name} cannot move" if card else f"nothing in {pile} can move")


def _between(
    view: View,
    words: list[str],
    sources: list[tuple[Pile, int]],
    targets: list[tuple[Pile, int]],
    pair: bool,
) -> Move | str:
    named_card = _card(words[0]) is not None
    tops = [pile.name for pile, size in targets if size == 1]
    if targets and not tops:
        raise IllegalMove(f"the {Card(words[1]).name} is not on top of its pile")
    for source, size in sources:
        for move in view.legal_moves():
            ends = {move.source, move.target}
            if move.kind == "pair" and size == 1 and any(ends == {source.name, t} for t in tops):
                return move
            fits = named_card and not pair and move.kind == "shift" and move.size == size
            if fits and move.source == source.name and move.target in tops:
                return move
    (source, size), target = sources[0], tops[0] if tops else words[1]
    pairs_only = pair or (_card(words[1]) and any(m.kind == "pair" for m in view.legal_moves()))
    if pairs_only and size == 1:
        return f"{source}+{target}"
    return f"{source}-{target}" + f"x{size}" * named_card
