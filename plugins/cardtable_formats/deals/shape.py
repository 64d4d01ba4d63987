"""What the formats need to know of a game, read from its layout and rules."""

from cardtable import SAME_SUIT, Draw, FillGap, Game, Leap, Pile, Shift


def piles_of(game: Game, group: str) -> tuple[Pile, ...]:
    return game.layout.select(group) if game.layout.has(group) else ()


def hole_of(game: Game) -> Pile | None:
    """The only foundation, if there is just one. Other programs list its top card alone."""
    piles = piles_of(game, "foundation")
    return piles[0] if len(piles) == 1 else None


def homing_rules(game: Game) -> list[Shift]:
    """The rules that put cards on a foundation."""
    return [
        rule
        for rule in game.rules.values()
        if isinstance(rule, Shift) and _targets(game, rule.to or "", "foundation")
    ]


def founds_by_suit(game: Game) -> bool:
    """Whether each foundation holds one suit, so that a card's suit tells where it lies."""
    rules, cards = homing_rules(game), set(game.layout.deck.cards)
    links = [rule.run_relation if rule.size else rule.onto for rule in rules]
    mixed = [(a, b) for a in cards for b in cards if not SAME_SUIT(a, b)]
    return (
        hole_of(game) is None
        and bool(links)
        and not any(link is not None and link(*pair) for link in links for pair in mixed)
    )


def founds_whole_suits(game: Game) -> bool:
    """Whether a suit goes home in one move, to lie with its highest card lowest."""
    return any((rule.size or 1) > 1 for rule in homing_rules(game))


def hides_cards(game: Game, pile: Pile) -> bool:
    """Whether cards may lie face down in the pile."""
    group = next(group for group in game.layout.groups if group.name == pile.group)
    return pile.facing != "up" or bool(group.buried)


def deals_to_reserve(game: Game) -> bool:
    draws = [rule for rule in game.rules.values() if isinstance(rule, Draw)]
    return any(_targets(game, rule.to, "reserve") for rule in draws)


def row_length(game: Game) -> int | None:
    """How many places make a row, if the game is one of moving cards into gaps."""
    return next((rule.across for rule in game.rules.values() if isinstance(rule, FillGap)), None)


def closes_up(game: Game) -> bool:
    """Whether the tableau is one line of piles that leap onto each other."""
    return any(isinstance(rule, Leap) for rule in game.rules.values())


def _targets(game: Game, names: str, group: str) -> bool:
    return any(pile.group == group for pile in game.layout.select(names))
