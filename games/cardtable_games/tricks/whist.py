"""Whist: two partnerships play for tricks, with trumps turned by the dealer.

South and North play West and East, and aces are high. East deals first, and the deal passes to the
left. The dealer's last card is turned up for trumps, and the player on the dealer's left leads.

The rules are those of English short whist, without honours. The American game is to 7.
"""

from cardtable import SEED, About, Board, Declarations, Draft, Goal, Invariant, Need, Option
from cardtable import Options, Piles, Play, Seats, Setup, Step, Var, follow_suit, hookimpl
from cardtable import take_trick

cardtable_about = About("Whist", family="Trick-taking")

NAMES = ("South", "West", "North", "East")
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
BOOK = 6


@hookimpl
def cardtable_options() -> Declarations:
    return [
        Option("target", 5, "the score that ends the game", choices=(5, 7), numbers=range(1, 101))
    ]


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Seats(4, names=NAMES, first=eldest),
        Piles("hand", 4, at=(0, 0), across=1, fan="right", deal=13, owned=True, private=True),
        Piles("turnup", at=(5, 0), limit=1, noun="turn-up"),
        Piles("trick", 4, at=(7, 0), across=1, limit=1, owned=True),
        Piles("won", 4, at=(8, 0), across=1, shown=0, owned=True),
        Var("round", 1, choices=range(1, 10**6), shown_as=round_in_words),
        Var("trumps", "S", choices=SUITS, shown_as=SUITS.__getitem__),
        SEED,
    ]


@hookimpl
def cardtable_rules(options: Options) -> Declarations:
    target = Need(
        f"a side must reach {options.target}", lambda board: max(board.scores) >= options.target
    )

    def hand_is_played(board: Board) -> bool:
        return not board.cards("hand trick") and not target.holds(board)

    def score_hand(draft: Draft) -> None:
        """When the hands are empty, a side scores 1 for each trick over six."""
        tricks = [len(draft[pile]) // 4 for pile in draft.piles("won")]
        sides = [tricks[0] + tricks[2], tricks[1] + tricks[3]]
        side = sides.index(max(sides))
        draft.say(f"{NAMES[side]} and {NAMES[side + 2]} take {sides[side]} tricks.")
        draft.add_scores(max(sides[seat % 2] - BOOK, 0) for seat in range(4))
        if not target.holds(draft):
            start_next_round(draft)

    return [
        Setup("turn-up", turn_up),
        Play("play", to="trick", prefer=follow_suit()),
        Step("pick-up", dealer_is_to_play, pick_up),
        take_trick("trumps"),
        Step("score-hand", hand_is_played, score_hand),
        Goal(target, within=52 * (2 * options.target - 1)),
        Invariant("partners", Need("partners share a score", partners_are_level)),
    ]


def eldest(board: Board) -> int:
    """The seat on the dealer's left."""
    return (int(board.var("round")) - 1) % 4


def dealer(board: Board) -> int:
    return (eldest(board) - 1) % 4


def round_in_words(number: int) -> str:
    return f"{number}, dealt by {NAMES[(number - 2) % 4]}"


def dealer_is_to_play(board: Board) -> bool:
    return bool(board["turnup"]) and board.turn == dealer(board)


def partners_are_level(board: Board) -> bool:
    return board.scores[:2] == board.scores[2:]


def turn_up(draft: Draft) -> None:
    """The dealer's last card goes to the turn-up, and its suit is trumps."""
    # Hands are kept sorted, so the order of the deal is read from its shuffle.
    pack = draft.shuffled(draft.game.layout.deck.cards, salt=draft.var("round") - 1)
    card = pack[-4:][dealer(draft)]
    draft.move_card(card, draft.own("hand", dealer(draft)), "turnup")
    draft.set("trumps", card.suit)
    draft.say(f"{NAMES[dealer(draft)]} turns up the {card.name}.")


def pick_up(draft: Draft) -> None:
    """The dealer takes the turn-up into their hand when it is their turn to play."""
    draft.move("turnup", draft.own("hand"))


def start_next_round(draft: Draft) -> None:
    draft.deal_again(salt=draft.var("round"))
    draft.set("round", draft.var("round") + 1)
    draft.set("turn", eldest(draft))
    turn_up(draft)
