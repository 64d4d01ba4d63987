"""A whole deck in one list, as solvers of Pyramid, Tri Peaks and Spider take it."""

from itertools import dropwhile, islice

from cardtable import Card, Game, Pile

from ..cards import as_card, read_card
from ..lines import read_lines
from ..text import FormatError, error_context
from ..traits import column_sizes, deals_to, piles_of, sample_opening
from .boards import is_board_line
from .builder import PositionBuilder
from .format import DealFormat

_SIGNATURE = "spider"


def _has_places(game: Game) -> bool:
    """Whether the tableau is of single cards, like a pyramid, with a stock beside it."""
    return set(column_sizes(game)) == {1} and all(p.limit == 1 for p in piles_of(game, "tableau"))


def _words(text: str) -> list[tuple[str, str]]:
    """Each word of the list and where it is. The signature may share a line with the cards."""
    found = []
    for line in read_lines(text):
        words = list(dropwhile(lambda word: word.lower() == _SIGNATURE, line.words))
        if is_board_line(line) or (words and all(map(as_card, words))):
            found += [(word, line.where) for word in words]
    return found


def _recognises(game: Game, text: str) -> bool:
    lines = read_lines(text)
    if any(line.has_colon and line.label != _SIGNATURE for line in filter(is_board_line, lines)):
        return False
    words = _words(text)
    if len(words) <= sum(column_sizes(game)) or any("<" in word for word, _ in words):
        return False
    signed = any(w.lower() == _SIGNATURE for line in lines for w in (line.label, *line.words[:1]))
    return signed or (_has_places(game) and bool(piles_of(game, "stock")))


def _read(game: Game, text: str) -> str:
    builder, stocks = PositionBuilder(game), piles_of(game, "stock")
    if len(stocks) != 1 or not (_has_places(game) or deals_to(game, "tableau")):
        raise FormatError(f"there is no known order for a whole deck of {game.info.title}")
    cards = []
    for word, where in _words(text):
        with error_context(where):
            cards.append(read_card(word))
    if len(cards) != len(game.layout.deck.cards):
        wanted = len(game.layout.deck.cards)
        raise FormatError(f"the list has {len(cards)} cards, and {game.info.title} has {wanted}")
    table = _deal_table(game, cards)
    rest = cards[sum(map(len, table.values())) :]
    stock = rest[::-1] if _has_places(game) else _stock_in_rounds(rest, len(column_sizes(game)))
    for pile, held in (*table.items(), (stocks[0], stock)):
        builder.deal(pile, held, f"the cards of {pile}")
    return builder.notation()


def _deal_table(game: Game, cards: list[Card]) -> dict[Pile, list[Card]]:
    """Full rows from the left, whatever the game's own deal; then any foundation's first card."""
    columns, dealt = piles_of(game, "tableau"), sum(column_sizes(game))
    table = {pile: cards[n : dealt : len(columns)] for n, pile in enumerate(columns)}
    rest, opening = iter(cards[dealt:]), sample_opening(game)
    return table | {p: list(islice(rest, len(opening[p]))) for p in piles_of(game, "foundation")}


def _stock_in_rounds(cards: list[Card], width: int) -> list[Card]:
    """The last round listed is dealt first, and each goes to the columns from the left."""
    rounds = [cards[max(end - width, 0) : end] for end in range(len(cards), 0, -width)]
    return [card for cards in rounds for card in cards][::-1]


FORMAT = DealFormat(recognises=_recognises, read=_read)
