"""Drawing after tricks, a choice of piles, a fixed number of hands, and slips in writing them."""

import pytest

import cardtable as ct
from cardtable import AmbiguousMove, Card, IllegalMove, LoadError, rules_page

RANKS = (2, 4, 5, 6, 7, 11, 12, 13, 3, 1)
DRAW_AFTER_TRICKS = {
    "layout": [
        ct.Deck(ranks=RANKS),
        ct.Seats(2),
        *ct.trick_table(2, deal=3),
        ct.Piles("upcard", deal=1),
        ct.Piles("stock", deal=ct.REST, facing="down"),
        ct.suit_var("trumps", turned_up="upcard"),
        ct.CardOrder("trumps", ranks=RANKS),
    ],
    "rules": [
        ct.Play("play", to="trick"),
        ct.take_trick(then=ct.deal_cards("hand", source="stock upcard")),
        ct.Goal(ct.all_empty("hand trick")),
    ],
}
STARTS = ct.holding(ct.TARGET, 0) & ct.card_is(ct.MOVED, ct.rank(7))
FOLLOWS = ct.relates(ct.MOVED, ct.UP & ct.SAME_SUIT, ct.top_of(ct.TARGET))
ROWS = {
    "layout": [
        ct.Seats(2),
        ct.Piles("hand", 2, deal=26, owned=True, private=True),
        ct.Piles("row", 2, limit=7),
        ct.Piles("unused", aside=True),
    ],
    "rules": [
        ct.Play("play", to="row", when=STARTS | FOLLOWS),
        ct.Goal(~ct.none_empty("hand"), then=ct.score(ct.CardPoints({ct.ANY: 1}, won="hand"))),
    ],
}


def test_the_card_turned_up_names_trumps(declare):
    game = declare(**DRAW_AFTER_TRICKS)
    openings = [game.deal(number) for number in range(1, 9)]
    assert [p.var("trumps") for p in openings] == [p.top("upcard").suit for p in openings]
    assert "The suit of the card dealt to the upcard is trumps." in str(rules_page(game))


def test_the_winner_of_a_trick_draws_first_and_the_upcard_goes_last(declare, position):
    text = "h1: KC 2D\nh2: 3C 5D\nupcard: 7H\nstock: AS"
    game = declare(**DRAW_AFTER_TRICKS)
    after = position(game, text, rest="won1").play("KC").play("3C")
    assert (after.turn, after["h1"][-1], after["h2"][-1]) == (1, Card("7H"), Card("AS"))
    assert after.var("trumps") == "H"
    assert game.parse_position(str(after)) == after


def test_a_hidden_card_cannot_name_trumps(declare):
    layout = [*DRAW_AFTER_TRICKS["layout"], ct.suit_var("other", turned_up="stock")]
    with pytest.raises(LoadError, match="turned_up names stock, whose top card is not in sight"):
        declare(layout, DRAW_AFTER_TRICKS["rules"])


def test_a_card_is_played_to_any_shared_pile_that_takes_it(declare, position):
    start = position(declare(**ROWS), "h1: 7S 7D 9C\nh2: 8S 2C", rest="unused")
    with pytest.raises(AmbiguousMove, match="7S to row1 or 7S to row2"):
        start.play("7S")
    with pytest.raises(IllegalMove, match="must be a seven, or compared with"):
        start.play("9C to row1")
    assert (start.label(start.find_move("7s to row2")), start.prompt) == ("Play 7♠ to row 2", None)
    after = start.play("7S to row2")
    assert (after.turn, list(map(str, after.legal_moves()))) == (1, ["8S to row2"])


def test_the_cards_left_in_hand_are_counted(declare, position):
    game = declare(**ROWS)
    assert position(game, "h1: 7S\nh2: 8S 2C", rest="unused").play("7S to row1").scores == (0, 2)
    assert dict(rules_page(game))["The goal"][0].startswith(
        "For the game to end, some pile of the hand must be empty. "
        "Among the cards in a player's hand, each card scores 1."
    )


@pytest.mark.parametrize(("number", "fits"), [(1, False), (2, True), (3, False)])
def test_a_condition_counts_down_from_the_top(declare, position, number, fits):
    pile = position(declare(extends="klondike"), "t1: KS QH")
    assert ct.card_is(ct.top_of("t1", number), ct.KING).holds(pile) is fits


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        (ct.Choose("pass", when=ct.cannot("pley")), "unknown other rule 'pley'; did you mean"),
        (ct.Choose("pass", when=ct.cannot("pass")), "unknown other rule 'pass'"),
        (ct.Choose("go", then=ct.worded("go", ct.close_up("rwo"))), "unknown pile 'rwo'"),
        (ct.Choose("go", then=ct.set_var("turn", ct.leaving())), "on the board, not on a move"),
        (ct.Lay("lay", to="row", cards=ct.ONE_RANK, size=2), "'row' names 2 piles where one"),
        (ct.Goal(ct.all_empty("hand"), then=ct.TricksOver()), r"write score\(scorer\)"),
        (ct.take_trick, "take_trick must be called"),
        (ct.Take("take", "unused", to="row"), "'row' names 2 piles where one"),
        (ct.Choose("go", when=ct.hands_played(2)), "in the until= of a score_hand"),
        (ct.Choose("go", then=ct.score(ct.TricksOver(won="row"))), "its own pile of 'row'"),
    ],
)
def test_a_slip_in_a_condition_or_an_effect_is_found_at_load(declare, rule, message):
    goal = [] if isinstance(rule, ct.Goal) else ROWS["rules"][1:]
    with pytest.raises(LoadError, match=message):
        declare(ROWS["layout"], [ROWS["rules"][0], rule, *goal])


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        (lambda: ct.Play("play", to="row", prefer=ct.follow_suit), "follow_suit must be called"),
        (lambda: ct.Choose("go", then=ct.close_up), "close_up must be called"),
        (lambda: ct.score(ct.TricksOver), "TricksOver must be called"),
        (lambda: ct.score_hand(ct.TricksOver(), until=100), "until and when take a condition"),
    ],
)
def test_a_slip_is_found_where_it_is_written(slip, message):
    with pytest.raises(LoadError, match=message):
        slip()


@pytest.mark.parametrize("scores", [3, [1.5, 2]])
def test_a_scorer_that_gives_no_scores_is_told_so(declare, scores):
    goal = ct.Goal(ct.holding("row", 1), then=ct.score(lambda board: scores))
    game = declare(ROWS["layout"], [ct.Play("play", to="row1"), goal])
    with pytest.raises(ct.RuleError, match="a scorer must give each side a whole number"):
        game.deal(1).play(game.deal(1).legal_moves()[0])


def test_a_fixed_number_of_hands_are_all_scored_whatever_their_size(declare):
    def deal_hands(draft):
        ct.deal_cards("hand", 4 - draft.var("round"))(draft)

    layout = [ct.Seats(2, dealer=1), *ct.trick_table(2, deal=0)]
    end, again = ct.hands_played(3), [ct.deal_next_hand(), deal_hands]
    rules = [ct.Setup("deal", deal_hands), ct.Play("play", to="trick"), ct.take_trick()]
    rules += [ct.score_hand(ct.TricksOver(), until=end, next_hand=again), ct.Goal(end)]
    game = declare([*layout, ct.Piles("stock", deal=ct.REST, facing="down")], rules)
    table = ct.Table(game.deal(1))
    while not table.position.is_over:
        after = table.play(table.position.legal_moves()[0]).position
        assert game.parse_position(str(after)) == after
    assert [sum(row.points) for row in table.view().sheet] == [3, 2, 1]
    assert (after.is_won, after.var("round")) == (True, 3)


def test_a_method_of_the_draft_is_an_action(declare):
    rules = [ct.Choose("pass", then=ct.Draft.pass_turn), *ROWS["rules"]]
    assert declare(ROWS["layout"], rules).deal(1).play("pass").turn == 1
