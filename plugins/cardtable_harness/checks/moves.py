"""Checks of a position's moves: those that are listed, and those that are not."""

import random
from collections import Counter
from collections.abc import Iterator

from cardtable import Game, Gesture, IllegalMove, Match, Move, Position, Rule, Shift, Table, View
from cardtable_solver import kernel_moves, why_no_kernel

from ..game_under_test import GameUnderTest
from ..walks import Visit
from .base import spaced
from .positions import is_settled

NEAR_MISSES = 5
WILD_TRIES = 2
TRIES_FOR_EACH_RULE = 8
SEPARATORS = ",;/#"
"""These separate moves in lists, playthroughs and comments, so no move may have one."""


def move_text(visit: Visit, tested: GameUnderTest) -> str | None:
    position = visit.position
    moves = position.legal_moves()
    spellings = Counter(move.text.lower() for move in moves)
    for move in moves:
        text = move.text
        if spellings[text.lower()] > 1:
            return f"two legal moves are both written {move}"
        if not text or text != " ".join(text.split()) or not set(text).isdisjoint(SEPARATORS):
            return (
                f"the rule {move.rule!r} writes a move as {text!r}; "
                f"use words with single spaces between, and none of {SEPARATORS}"
            )
        if move.rule not in position.game.rules:
            return f"the move {move} names {move.rule!r}, which is not a rule; use self.name"
    for kept, lost in position.hidden_moves():
        who = f"the rules {kept.rule!r} and {lost.rule!r} both offer"
        if kept.rule == lost.rule:
            who = f"the rule {kept.rule!r} twice offers"
        return (
            f"{who} {kept}, with different results, so the second can never be made; "
            "give it a text of its own (how= in Play, word= in Take), or keep them apart with when="
        )
    return None


def gestures(visit: Visit, tested: GameUnderTest) -> str | None:
    """Front ends ask a view, in which the cards out of sight are masked."""
    view = Table(visit.position).view(visit.position.turn)
    for move in visit.some_moves():
        if visit.position.find_move(move.text) != move:
            return f"the text {move} reads back as another move"
        if not view.label(move).strip():
            return f"the rule {move.rule!r} gives {move} no label; return one from move_label"
        if fault := _gesture_fault(view.gesture(move), view):
            return f"the rule {move.rule!r} gives {move} a gesture that {fault}"
    if (prompt := view.prompt) and (not prompt.text.strip() or prompt.count < 1):
        return f"the player is asked {prompt!r}, which needs a text and a count from 1"
    view.facts()
    return None


def _gesture_fault(gesture: object, view: View) -> str | None:
    if not isinstance(gesture, Gesture):
        return f"is {gesture!r}; return Gesture.drag, select, tap or button from move_gesture"
    piles = {pile.name: pile for pile in view.game.layout.piles}
    if gesture.kind in ("drag", "select") and not gesture.cards:
        return "handles no card"
    for name, index in gesture.cards:
        if name not in piles or piles[name].aside or index not in range(len(view[name])):
            return f"handles card {index} of {name!r}, where none is drawn"
    is_aimed = gesture.kind in ("drag", "tap")
    if (is_aimed or gesture.pile) and gesture.pile not in piles:
        return f"ends at {gesture.pile!r}, which is not a pile"
    return None


def refusals(visit: Visit, tested: GameUnderTest) -> str | None:
    position = visit.position
    for text in unlisted_moves(position, visit.rng()):
        try:
            found = position.find_move(text)
        except IllegalMove as error:
            if not isinstance(error.reason, str) or not error.reason.strip():
                return f"{text} is refused with {error.reason!r} instead of a sentence"
        else:
            # A rule may read other spellings of its own moves.
            if not position.game.rules[found.rule].move_from_text(position, text.lower()):
                return f"{text} is not a listed move, yet is played as {found}"
    return None


def unlisted_moves(position: Position, rng: random.Random) -> list[str]:
    """Moves that are not legal: first those nearest to legal ones, then some at random."""
    legal = position.legal_moves()
    piles = [pile for pile in position.game.layout.piles if not pile.aside]
    texts = {move.text for move in legal}
    offered = (move for rule in position.game.rules.values() for move in rule.moves(position))
    near = [move for move in offered if move.text not in texts]
    for move in rng.sample(legal, min(len(legal), NEAR_MISSES)):
        near += _near_misses(move, position.gesture(move), rng.choice(piles).name)
    wild = [Move.deal(""), Move.play("", "", "", rng.choice(position.game.layout.deck.cards))]
    wild += [Move.shift("", rng.choice(piles), rng.choice(piles)) for _ in range(WILD_TRIES)]
    return [
        # With no size, the text would stand for whichever run fits.
        f"{tried.source}-{tried.target}x{tried.size}" if tried.kind == "shift" else tried.text
        for tried in rng.sample(near, min(len(near), NEAR_MISSES)) + wild
        if not any(move.answers(tried) or move.text == tried.text for move in legal)
    ]


def _near_misses(move: Move, gesture: Gesture, elsewhere: str) -> Iterator[Move]:
    sources = list(dict.fromkeys(pile for pile, _ in gesture.cards))
    if gesture.kind == "drag" and sources:
        source, target, size = sources[0], gesture.pile, len(gesture.cards)
        for ends in ((source, target, size + 1), (source, elsewhere, size), (target, source, size)):
            yield Move.shift("", *ends)
    elif len(sources) > 1:
        yield Move.group("", [*sources[:-1], elsewhere])
    if " " in move.text:
        start = move.text.rpartition(" ")[0]
        yield from (move._replace(text=f"{start} {end}", kind="") for end in (elsewhere, 9999))


def reason_for(position: Position, text: str) -> str | None:
    try:
        position.find_move(text)
    except IllegalMove as error:
        return error.reason
    return None


def tables(visit: Visit, tested: GameUnderTest) -> str | None:
    """A rule lists its moves from tables, and refuses others by evaluating them plainly."""
    position, rng = visit.position, visit.rng()
    for rule in position.game.rules.values():
        listed = list(rule.moves(position))
        for move in rng.sample(listed, min(len(listed), TRIES_FOR_EACH_RULE)):
            if rule.concerns(position, move) and (reason := rule.refusal(position, move)):
                return f"the rule {rule.name!r} lists {move}, yet refuses it: {reason}"
        for tried in _candidates(rule, position, rng):
            if not rule.refusal(position, tried) and not any(m.answers(tried) for m in listed):
                return f"the rule {rule.name!r} has no reason to refuse {tried}, yet omits it"
    return None


def _candidates(rule: Rule, position: Position, rng: random.Random) -> Iterator[Move]:
    if not isinstance(rule, Shift | Match):
        return
    sources = [pile for pile in position.piles(rule.source) if position[pile]]
    targets = position.piles(rule.to or "") if isinstance(rule, Shift) else sources
    pairs = len(sources) * len(targets)
    for pair in rng.sample(range(pairs), min(pairs, TRIES_FOR_EACH_RULE)):
        source, target = sources[pair // len(targets)], targets[pair % len(targets)]
        if isinstance(rule, Match):
            yield Move.pair(rule.name, source, target)
            continue
        yield Move.shift(rule.name, source, target)
        if rule.runs is not False and (held := len(position[source])) > 1:
            size = rule.size or rng.choice((2, rng.randint(2, held)))
            yield Move.shift(rule.name, source, target, size)


def kernel(visit: Visit, tested: GameUnderTest) -> str | None:
    position = visit.position
    if position.is_won or not is_settled(position):
        return None
    plain, compiled = list(map(str, position.legal_moves())), kernel_moves(position)
    if set(plain) != compiled.keys():
        missing = spaced(move for move in plain if move not in compiled)
        extra = spaced(move for move in compiled if move not in plain)
        return f"the solver's kernel has other moves than the rules: lacks {missing}; adds {extra}"
    for move in visit.some_moves():
        if compiled[move.text] != (after := position.play(move)):
            lines = set(str(compiled[move.text]).splitlines()) - set(str(after).splitlines())
            return f"after {move}, the solver's kernel has {'; '.join(sorted(lines))}"
    return None


def no_kernel(game: Game, tested: GameUnderTest) -> str | None:
    return why_no_kernel(game)
