"""A setting that can have no effect is named, with its rule and a remedy."""

import pytest

from cardtable import (
    ACE,
    ANY,
    DOWN,
    KING,
    NEVER,
    SAME_RANK,
    UP,
    Amend,
    CardOrder,
    CardPoints,
    Choose,
    Deal,
    Deck,
    Discard,
    Draw,
    Drop,
    Flip,
    Kind,
    Match,
    Piles,
    Points,
    Redeal,
    Refill,
    Require,
    Seats,
    Setup,
    Shift,
    Supermove,
    TricksOver,
    Var,
    all_empty,
    close_up,
    deal_cards,
    each_holds,
    exchange,
    holding,
    load_game,
    moving,
    not_on_first_trick,
    set_var,
    sink,
    total,
    totalling,
)
from cardtable.introspection import ScoreHand
from cardtable_harness import examine

NO_CARD, EVERY_CARD = Kind("a zero", lambda card: False), Kind("a card", lambda card: True)


def advice(game):
    report = examine(game, only="settings", strict=True)
    assert report.failures == ()
    return [each.message for each in report.advice]


DEAD_IN_RULES = [
    ("klondike", Shift("fill", "stock", to="tableau", onto=NEVER, auto=True), "write Refill("),
    ("klondike", Amend("found", source="tableau stock"), "takes nothing from 'stock'"),
    ("klondike", Amend("build", onto=NEVER), "'build', runs=True has no effect, because a run"),
    ("klondike", Shift("x", "waste", to="tableau", runs=DOWN), "no run can be lifted from 'waste'"),
    ("klondike", Amend("build", size=1), "size=1 moves one card"),
    ("klondike", Amend("found", lift="whole"), "lift='whole' has no effect, because cards move"),
    ("klondike", Shift("x", "waste", to="waste"), "it is the source too"),
    ("klondike", Amend("found", onto=NEVER, empty=NEVER), "never makes a move"),
    ("klondike", Amend("found", only=KING), "only= rules out every such card"),
    ("klondike", Amend("found", only=ACE), "lets no card go on another"),
    ("klondike", Amend("found", only=NO_CARD), "the deck has no such card"),
    ("klondike", Amend("found", only=EVERY_CARD), "every card is one"),
    ("klondike", Amend("found", base=1), "base=1 has no effect"),
    ("klondike", Amend("draw", ends_turn=True), "with one seat"),
    ("klondike", Amend("draw", size=2, spaces_only=True), "full after one card"),
    ("klondike", Amend("draw", to="stock"), "moves no card anywhere"),
    ("klondike", Require("draw", prefer=moving(1)), "never has several moves"),
    ("klondike", Require("build", prefer=all_empty("waste")), "does not look at the move"),
    ("klondike", Require("build", holding("waste", least=60)), "can never hold"),
    ("klondike", Require("goal", each_holds("foundation", 14)), "can never hold"),
    ("klondike", Require("build", holding("waste")), "always holds"),
    ("klondike", Require("found", moving(1)), "since cards move singly"),
    ("klondike", Amend("goal", best="lowest"), "in the goal, best='lowest' has no effect"),
    ("klondike", Refill("fill", "stock", longest=True), "with one source"),
    ("klondike", Redeal("again"), "lays every card back"),
    ("klondike", Choose("say", (1, 2), button="Say"), "the same label"),
    ("klondike", Points("none", 0, to="waste"), "scores nothing"),
    ("klondike", Setup("sink", sink(NO_CARD)), "which the deck does not have"),
    ("klondike", Amend("draw", then=close_up("waste")), "a single pile"),
    ("klondike", Match("pair", "waste", pair=SAME_RANK, to="f1"), "from another pile"),
    ("klondike", Match("pair", "tableau", pair=total(40), to="f1"), "no two cards"),
    ("klondike", Match("pair", "tableau", pair=SAME_RANK, to="f1", ordered=True), "either way"),
    ("klondike", Discard("d", "t1 t2", to="f1", cards=totalling(9), size=3), "from another pile"),
    ("freecell", Amend("found", carry=Supermove()), "cards move singly"),
    ("freecell", Shift("x", "tableau", to="cell", onto=UP), "holds only one card"),
    ("freecell", Shift("x", "tableau", to="cell", runs=ANY, size=2), "holds so many"),
    ("freecell", Points("up", 5, turned="tableau"), "no card lies face down"),
    ("freecell", Draw("d", "t1", to="cell", size=2), "never dealt in full"),
    ("freecell", Deal("d", deal_cards("cell", 2, source="t1")), "deal_cards whose size"),
    ("gaps", Amend("fill", after=NEVER, first=None), "no gap takes any card"),
    ("gaps", Amend("fill", ring=True), "a row has no ends"),
    ("hearts", Require("play", not_on_first_trick(NO_CARD)), "a card that the deck lacks"),
    ("hearts", exchange(0, 4), "its own cards back"),
    ("hearts", Amend("play", then=ScoreHand(CardPoints({NO_CARD: 1}))), "scores for a zero"),
    ("whist", Amend("play", then=ScoreHand(TricksOver(20))), "a book of more tricks"),
    ("accordion", Amend("leap", steps=(-1, -60)), "too long for a line"),
]
DEAD_IN_LAYOUT = [
    ("klondike", Amend("tableau", fan=None), "'build', runs=True has no effect, because no run"),
    ("klondike", Amend("foundation", shown=2), "shown=2 has no effect with no fan"),
    ("klondike", Amend("tableau", buried=2), 'facing="top" deals every card face down'),
    ("klondike", Amend("waste", faces="du"), "no card is dealt there"),
    ("klondike", Amend("waste", across=2), "on a single pile"),
    ("klondike", Amend("tableau", across=9), "only 7 piles"),
    (
        "klondike",
        Amend("foundation", at=[(n, 0) for n in (3, 4, 5, 6)], spacing=(2, 1)),
        "at= gives",
    ),
    ("klondike", Amend("waste", limit=99), "the deck has fewer cards"),
    ("klondike", Amend("waste", owned=True), "with one seat"),
    ("klondike", Amend("tableau", facing="manual"), 'add Flip("flip", "tableau")'),
    ("klondike", Piles("spare", at=(9, 0)), "no rule moves a card there"),
    ("klondike", Piles("out", aside=True, fan="down"), "is not drawn"),
    ("klondike", Var("n", secret=True, shown_as=str), "never shown"),
    ("klondike", Seats(dealer=0), "in the seats, dealer=0 has no effect"),
    ("klondike", CardOrder(bowers=True), "with no trumps"),
    ("klondike", Deck(ranks=range(1, 13)), "empty='a king'"),
    ("klondike", Var("n", per_hand=True), "nothing deals a next hand"),
    ("klondike", Amend("tableau", grid=2, across=7), "no rule asks about neighbours"),
    ("freecell", Amend("cell", fan="down"), "the limit is one card"),
    ("golf", Amend("tableau", runs=True), "no rule lifts a run"),
]


@pytest.mark.parametrize(
    ("game", "hook", "change", "message"),
    [(game, "rules", *rest) for game, *rest in DEAD_IN_RULES]
    + [(game, "layout", *rest) for game, *rest in DEAD_IN_LAYOUT],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_dead_setting_is_advice(game, hook, change, message, variant):
    options = [Drop("*")] * bool(load_game(game).options)  # one set of options is enough
    assert message in "\n".join(advice(variant(game, options=options, **{hook: [change]})))


def test_settings_that_die_of_a_layout_and_a_rule_together(variant):
    manual = [Amend("tableau", facing="manual", faces="u"), Var("n")]
    rules = [Flip("flip"), Deal("mark", set_var("n", 1))]
    found = "\n".join(advice(variant("klondike", layout=manual, rules=rules)))
    assert "no card lies face down there" in found
    assert "use Choose" in found


def test_a_variant_hears_nothing_of_what_it_switches_off_on_purpose(variant):
    assert advice(variant("freecell", rules=[Amend("build", runs=False)])) == []
