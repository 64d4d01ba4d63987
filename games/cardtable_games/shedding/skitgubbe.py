"""Skitgubbe: win good cards in the first phase, and do not be the last to hold any in the second.

The rules are those of the simple Swedish game for three, in which cards are played and picked up
singly. Many players allow runs in the second phase, and pick up more. So that every game ends,
sixty moves without a finished trick end it too, and the most cards then lose.
"""

from cardtable import MOVED, REST, SAME_SUIT, About, Board, CardOrder, Declarations, Draft, Goal
from cardtable import Move, Need, Piles, Play, Scores, Seats, Step, Take, Var, all_empty, during
from cardtable import higher, holding, hookimpl, phases, relates, score, suit_var, top_of, var_is

cardtable_about = About("Skitgubbe", family="Shedding", aliases=("Mas", "Mjölis"))

HIGHER = higher(ace_high=True)
LONGEST_STALL = 60


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Seats(3, names=("South", "West", "East"), dealer=2, sits_out="out"),
        CardOrder("trumps"),
        Piles("hand", 3, fan="right", deal=3, owned=True, private=True),
        Piles("trick", 3, owned=True),
        Piles("won", 3, shown=0, owned=True),
        Piles("kept", 3, role="other", owned=True, private=True, noun="trump card"),
        Piles("stock", at=(0, 0), deal=REST, facing="down", counted=True),
        Piles("table", at=(1.25, 0), fan="right"),
        Piles("discard", aside=True),
        phases("collect", "shed"),
        suit_var("trumps"),
        Var("leader", choices=range(3), displayed=False),
        Var("trick_size", 3, choices=range(4), displayed=False),
        Var("stall", choices=range(LONGEST_STALL + 1), displayed=False),
        Var("out", False, owned=True, shown_as=lambda out: "yes" * out),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    collecting = during("collect", "this belongs to the first phase")
    shedding = during("shed", "this belongs to the second phase")
    not_last = holding("stock", least=2).worded("the stock's last card may not be played")
    beats = all_empty("table") | relates(MOVED, SAME_SUIT & HIGHER, top_of("table")) | RUFFS
    reason = "the card must beat the top card, with a higher one of its suit or a trump"
    may_beat = [shedding, beats.worded(reason)]
    no_card = Need("the player to act must be out of cards", lambda b: not b[b.own("hand")])
    one_left = Need("one player must be left", lambda board: len(board.seats_in_play) < 2)
    stalled = var_is("stall", LONGEST_STALL).worded("play must have stalled")
    return [
        Play("play", to="trick", keeps_turn=True, when=collecting, then=draw_up),
        Take("blind", "stock", to="trick", button="Play unseen", when=not_last, then=draw_up),
        Play("beat", to="table", button="Beat with {}", keeps_turn=True, when=may_beat, then=go_on),
        Take("take", "table", when=shedding, then=go_on),
        Step("take-trick", is_decided, take_trick),
        Step("second-phase", (collecting & no_card).worded(no_card.reason), begin_shedding),
        Goal(one_left | stalled, best="lowest", then=score(loser)),
    ]


def ruffs(board: Board, move: Move) -> bool:
    return move.cards[0].suit == str(board.var("trumps")) != board["table"][-1].suit


RUFFS = Need("the card must be a trump on another suit", ruffs)


def draw_up(draft: Draft) -> None:
    """The player draws back up to three. The stock's last card is kept aside, to name trumps."""
    if len(draft[draft.own("hand")]) < 3 and (left := len(draft["stock"])):
        draft.move("stock", draft.own("hand" if left > 1 else "kept"), face_up=True)
    leader = draft.var("leader")
    draft.set("turn", draft.left_of(leader) if draft.turn == leader else leader)


def is_decided(board: Board) -> bool:
    led, reply = (board[board.own("trick", (board.var("leader") + n) % 3)] for n in (0, 1))
    return len(led) == len(reply) > 0 and led[-1].rank != reply[-1].rank


def take_trick(draft: Draft) -> None:
    """In the first phase a trick is the leader's card and the next player's. The higher rank takes
    it, in any suit, and leads. Equal ranks stay, and the same leader leads again for them all.
    """
    leader, second = draft.turn, draft.left_of(draft.turn)
    led, reply = (draft[draft.own("trick", seat)][-1] for seat in (leader, second))
    winner = second if HIGHER(reply, led) else leader
    for pile in draft.piles("trick"):
        draft.move(pile, draft.own("won", winner), len(draft[pile]))
    draft.set("leader", winner)
    draft.set("turn", winner)
    draft.say(f"{draft.game.layout.seats.name_of(winner)} takes the trick.")


def begin_shedding(draft: Draft) -> None:
    """The second phase begins. Each player takes up all that they won, played or kept. The kept
    card's suit is trumps, and its holder leads.
    """
    for seat in range(3):
        for card in draft[draft.own("kept", seat)]:
            draft.set("trumps", card.suit)
            draft.set("turn", seat)
            draft.say(f"The {card.name} makes trumps.")
        for pile in (draft.own(group, seat) for group in ("trick", "won", "kept")):
            draft.move(pile, draft.own("hand", seat), len(draft[pile]))
    draft.set("phase", "shed")
    mark_seats_out(draft)


def go_on(draft: Draft) -> None:
    """A trick with a card for each player who was in at its start is put aside, and whoever played
    last leads. A player with no cards is out.
    """
    is_full = len(draft["table"]) >= draft.var("trick_size")
    if is_full:
        draft.move("table", "discard", len(draft["table"]))
    draft.set("stall", 0 if is_full else draft.var("stall") + 1)
    mark_seats_out(draft)
    if not is_full or draft.own_var("out"):
        draft.pass_turn()


def mark_seats_out(draft: Draft) -> None:
    draft.set("out", tuple(not draft[hand] for hand in draft.piles("hand")))
    if not draft["table"]:
        draft.set("trick_size", len(draft.seats_in_play))


def loser(board: Board) -> Scores:
    """The last player to hold cards loses, and scores 1."""
    held = [len(board[hand]) for hand in board.piles("hand")]
    note = "left with cards" if len(board.seats_in_play) < 2 else "most cards when play stalled"
    return [(1, note) if cards == max(held) > 0 else (0, "") for cards in held]
