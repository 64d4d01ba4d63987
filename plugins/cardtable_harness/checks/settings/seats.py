"""Settings of hands, tricks and choices that can have no effect."""

from collections.abc import Iterator
from typing import Any

from cardtable import CardPoints, Choose, Lay, Play, Rule, Take, TricksOver, Var
from cardtable.introspection import (
    Exchange,
    LeadOnceBroken,
    LeadWith,
    NextHand,
    NotOnFirstTrick,
    ScoreHand,
    TakeTrick,
)

from .reach import NEVER_MOVES, ONE_SEAT, DeadSetting, Reach, actions_in

Found = Iterator[DeadSetting]


def dead_at_seats(declared: Any, reach: Reach) -> Found:
    yield from _moves(declared, reach)
    for field in ("when", "prefer") if isinstance(declared, Rule) else ():
        for need in getattr(declared, field):
            if not _names_cards_of_the_deck(need.test, reach):
                reason = f"has the condition {need.reason!r}, about a card that the deck lacks"
                yield DeadSetting(declared, field, reason, "name a card of the deck", True)
    for field in ("do", "then"):
        for effect in actions_in(declared, field):
            if fault := _idle_effect(effect, reach):
                yield DeadSetting(declared, field, *fault, misleads=True)


def never_reset(variable: Var, reach: Reach) -> Found:
    """Variables that hold words are exempt, because `phases` and `suit_var` set `per_hand`."""
    deals_again = any(isinstance(action, NextHand) for action in reach.actions)
    if variable.per_hand and not deals_again and not isinstance(variable.start, str):
        reason = "has no effect, because nothing deals a next hand"
        yield DeadSetting(
            variable, "per_hand", reason, "add deal_next_hand() to a step, or leave it out"
        )


def _moves(rule: Any, reach: Reach) -> Found:
    if isinstance(rule, Play) and rule.keeps_turn and reach.game.seats == 1:
        yield DeadSetting(rule, "keeps_turn", ONE_SEAT, "leave it out")
    if isinstance(rule, Lay) and reach.cannot_hold(rule.to, rule.size.start):
        reason = f"{NEVER_MOVES}, because the limit of {rule.to!r} is lower"
        yield DeadSetting(rule, "size", reason, "lower it, or raise that limit", misleads=True)
    if isinstance(rule, Choose) and rule.button and rule.values[1:] and "{}" not in rule.button:
        reason = "gives every value the same label"
        yield DeadSetting(rule, "button", reason, "put {} where the value should stand")
    if isinstance(rule, Take) and rule.sets and not reach.shows_cards(reach.piles(rule.source)):
        reason = "never gets a card, because those of the source lie face down"
        yield DeadSetting(rule, "sets", reason, "leave it out")


def _names_cards_of_the_deck(test: object, reach: Reach) -> bool:
    match test:
        case LeadWith():
            return test.card in reach.cards
        case NotOnFirstTrick():
            return any(map(test.kind, reach.cards))
        case LeadOnceBroken():
            return test.suit in reach.layout.deck.suits and any(map(test.by, reach.cards))
    return True


def _idle_effect(effect: object, reach: Reach) -> tuple[str, str] | None:
    seats, order = reach.game.seats, reach.layout.order
    scorer = effect.scorer if isinstance(effect, ScoreHand) else None
    if isinstance(effect, Exchange) and not any(offset % seats for offset in effect.offsets):
        return "gives every seat its own cards back", f"pass from 1 to {seats - 1} places"
    if isinstance(effect, TakeTrick) and effect.trumps not in ("", order.trumps):
        return "names other trumps than the card order does", "name them once, in CardOrder"
    if isinstance(scorer, TricksOver) and scorer.book * seats > len(reach.layout.deck.cards):
        return "has a book of more tricks than there are", "lower the book"
    for kind in (*scorer.values, *scorer.bonuses) if isinstance(scorer, CardPoints) else ():
        if not any(map(kind, reach.cards)):
            return f"scores for {kind}, which the deck does not have", "name a card of the deck"
    return None
