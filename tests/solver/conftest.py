"""Small random games, for comparing one search with another."""

import random
from types import SimpleNamespace

import pytest

import cardtable
from cardtable import (
    ACE,
    ANY,
    DOWN,
    NEVER,
    OTHER_COLOUR,
    REST,
    SAME_COLOUR,
    SAME_RANK,
    SAME_SUIT,
    UP,
    Deck,
    Draw,
    Goal,
    Kind,
    Match,
    Piles,
    Recycle,
    Redeal,
    Relation,
    Shift,
    Supermove,
    all_empty,
    each_holds,
    hookimpl,
    neighbour,
    none_empty,
    rank,
    step,
    total,
)


def game_of(layout, rules):
    plugin = SimpleNamespace(
        __name__="made-up",
        __doc__="A game made up for a test.",
        cardtable_layout=hookimpl(lambda: layout),
        cardtable_rules=hookimpl(lambda: rules),
    )
    return cardtable.load_game(plugin)


class RandomRules:
    """Mostly an ordinary patience, so that prunings are on, with a few odd rules to trip them."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.packs = 2 if self.odd() else 1
        self.suits = self.pick("HS", "CHS", "CDHS", "CDHS") if self.packs == 1 else "HS"
        self.top = self.pick(3, 4) if self.packs == 2 else self.pick(4, 5, 6)
        self.layout = [Deck(self.packs, self.suits, range(1, self.top + 1))]
        self.rules = []
        self.left = self.packs * len(self.suits) * self.top
        self.players, self.to_clear = "tableau", "tableau"
        for part in (self.stock, self.reserve, self.cells, self.columns, self.home, self.building):
            part()

    def pick(self, *choices):
        return self.random.choice(choices)

    def odd(self, chance=0.1):
        return self.random.random() < chance

    def add(self, name, count=1, plays=True, **more):
        self.layout.append(Piles(name, count, at=(0, len(self.layout)), **more))
        self.players += f" {name}" * (plays and name != "tableau")
        self.to_clear += f" {name}" * (name not in ("tableau", "foundation"))

    def take(self, most):
        taken = self.random.randint(1, max(1, min(most, self.left - 3)))
        self.left -= taken
        return taken

    def stock(self):
        kind = self.pick(None, None, "waste", "waste", "waste", "rows")
        self.is_golf = self.odd(0.08)
        kind = "golf" if self.is_golf else kind
        if kind is None:
            if self.odd():
                self.rules.append(Redeal("redeal", arrange=turned_about, limit=1))
            return
        self.add("stock", plays=False, deal=self.take(self.left // 2), facing="down")
        if kind == "golf":
            self.rules.append(Draw("draw", to="foundation", size=2 if self.odd() else 1))
            return
        if kind == "rows":
            when = [none_empty("tableau")] * self.odd(0.2)
            self.rules.append(Draw("draw", to="tableau", when=when, spaces_only=self.odd()))
            return
        self.add("waste", limit=2 if self.odd(0.05) else None, fan="right" if self.odd() else None)
        self.rules.append(Draw("draw", size=self.pick(1, 1, 2, 3)))
        if self.odd(0.75):
            self.rules.append(Recycle("redeal", limit=self.pick(None, None, None, 0, 1, 2)))
        if self.odd():
            self.rules.append(Shift("refill", "waste", to="tableau", onto=NEVER, auto=True))
        if self.odd():
            to = self.pick("waste", "tableau")
            self.rules.append(Draw("top-up", to=to, spaces_only=True, auto=True))
        if self.odd(0.04):
            self.rules.append(Shift("throw", "tableau", to="waste", onto=SAME_SUIT))

    def reserve(self):
        if self.odd(0.25):
            self.add("reserve", self.take(4), deal=1)
        elif self.odd(0.2):
            self.add("reserve", deal=self.take(4), facing=self.pick("up", "top"))
            if self.odd(0.6):
                self.rules.append(Shift("drop", "reserve", to="tableau", onto=NEVER, auto=True))

    def cells(self):
        self.has_cells = self.odd(0.15)
        if self.has_cells:
            sources = self.pick("tableau", self.players, "tableau foundation")
            self.rules.append(Shift("park", sources, to="cell"))
            self.add("cell", self.pick(1, 2), limit=1)

    def columns(self):
        self.add(
            "tableau",
            self.pick(2, 3, 3, 4),
            deal=REST,
            fan="down",
            facing=self.pick("up", "top"),
            covered_by={1: [2]} if self.odd(0.04) else None,
            limit=self.left if self.odd(0.04) else None,
        )

    def home(self):
        count, goal = self.packs * len(self.suits), all_empty(self.to_clear)
        found = {"onto": UP & SAME_SUIT, "empty": ACE}
        self.base = self.pick(2, 3) if self.odd() else None
        oddity = self.pick("hole", "pairs", "suits", "any suit", "wrap") if self.odd(0.25) else None
        match "hole" if self.is_golf else oddity:
            case "hole":
                count, found = 1, {"onto": neighbour(wrap=self.pick(False, self.top))}
                goal = self.pick(goal, all_empty("tableau"))
            case "pairs":
                count, found = 1, {"only": rank(self.top)}
                self.rules.append(Match("pair", self.players, pair=total(self.top)))
            case "suits":
                found = {"onto": NEVER, "runs": DOWN & SAME_SUIT, "size": self.top}
            case "any suit":
                found = {"onto": UP, "empty": ACE}
            case "wrap":
                found = {"onto": step(1, wrap=self.top) & SAME_SUIT, "empty": rank(2)}
            case None if self.odd():
                goal = self.pick(each_holds("foundation", self.top), all_empty("tableau"))
        self.add("foundation", count, plays=False)
        sources = "tableau" if self.odd(0.05) else self.players
        self.rules += [
            Shift("found", sources, to="foundation", base=self.base, **found),
            Goal(goal),
        ]

    def building(self):
        if self.is_golf and self.odd(0.8):
            return
        onto = self.pick(DOWN & OTHER_COLOUR, DOWN & OTHER_COLOUR, DOWN, DOWN & SAME_SUIT)
        if self.odd(0.25):
            onto = self.pick(
                step(-1, wrap=self.top) & OTHER_COLOUR,
                DOWN & ~SAME_SUIT,
                DOWN & SAME_COLOUR,
                neighbour() & SAME_SUIT,
                UP & OTHER_COLOUR,
                (DOWN & OTHER_COLOUR) | SAME_RANK,
                self.arbitrary(),
                self.arbitrary() & DOWN,
            )
        runs = self.pick(ANY, DOWN & SAME_SUIT, DOWN) if self.odd(0.2) else self.odd(0.6)
        red = Kind("a red card", lambda card: card.is_red)
        heart = Kind("a heart", lambda card: card.suit == "H")
        build = Shift(
            "build",
            self.players,
            to="tableau",
            onto=onto,
            empty=self.pick(red, heart) if self.odd() else self.pick(ANY, rank(self.top), NEVER),
            runs=runs,
            lift=self.pick("whole", "longest", "top-or-whole") if self.odd() else "any",
            carry=Supermove() if self.has_cells and self.odd(0.5) else None,
            base=self.base,
        )
        self.rules.append(build)
        if self.odd(0.05):
            self.rules.append(Shift("favour", self.players, to="t2", onto=SAME_RANK, empty=NEVER))
        if self.odd(0.6):
            empty = self.pick(ANY, NEVER) if self.odd() else None
            self.rules.append(Shift("take-back", "foundation", like="build", empty=empty))

    def arbitrary(self):
        allowed = {(a, b) for a in range(64) for b in range(64) if self.odd(0.45)}
        return Relation("on the list", lambda a, b: (a, b) in allowed)


def turned_about(piles):
    return [cards[::-1] for cards in reversed(piles)]


@pytest.fixture(scope="session")
def make_game():
    """`make_game(layout, rules)`: a game from two lists of declarations."""
    return game_of


@pytest.fixture(scope="session")
def random_game():
    """`random_game(seed)`: a game small enough to search without any pruning."""

    def make(seed):
        rules = RandomRules(seed)
        return game_of(rules.layout, rules.rules)

    return make
