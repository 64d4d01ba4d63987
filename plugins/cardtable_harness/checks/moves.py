"""Checks of a position's moves: those that are listed, and those that are not."""

import random
from collections.abc import Iterator

from cardtable import Game, IllegalMove, Match, Move, Position, Rule, Shift, Table
from cardtable_solver import kernel_moves, why_no_kernel

from ..game_under_test import GameUnderTest
from ..walks import Spot
from .base import spaced
from .positions import afresh, is_settled

NEAR_MISSES = 6
WILD_TRIES = 3
TRIES_FOR_EACH_RULE = 30


def move_text(spot: Spot, tested: GameUnderTest) -> str | None:
    position = spot.position
    moves = position.legal_moves()
    for move in moves:
        if sum(other.text.lower() == move.text.lower() for other in moves) > 1:
            return f"two legal moves are both written {move}"
        if not move.text or any(mark in move.text for mark in " ,/#"):
            return f"the rule {move.rule!r} writes a move as {move.text!r}, which is not one word"
        if move.rule not in position.game.rules:
            return f"the move {move} names {move.rule!r}, which is not a rule; use self.name"
        if position.find_move(move.text) != move:
            return f"the text {move} reads back as another move"
    return None


def refusals(spot: Spot, tested: GameUnderTest) -> str | None:
    for text in _unlisted(spot.position, spot.rng()):
        try:
            found = spot.position.find_move(text)
        except IllegalMove as error:
            if not isinstance(error.reason, str) or not error.reason.strip():
                return f"{text} is refused with {error.reason!r} instead of a sentence"
        else:
            return f"{text} is not a listed move, yet is played as {found}"
    return None


def _unlisted(position: Position, rng: random.Random) -> list[str]:
    """Moves that are not legal: first those nearest to legal ones, then some at random."""
    legal = position.legal_moves()
    piles = [pile for pile in position.game.layout.piles if not pile.aside]
    near = [move for rule in position.game.rules.values() for move in rule.moves(position)]
    for move in legal:
        if move.kind == "shift":
            near.append(move._replace(size=move.size + 1))
            near.append(move._replace(target=rng.choice(piles).name))
            near.append(move._replace(source=move.target, target=move.source))
        elif move.kind == "pair":
            near.append(Move.pair("", move.source, rng.choice(piles)))
    near = [tried for tried in near if not any(move.answers(tried) for move in legal)]
    wild = [Move.deal(""), Move.play("", "", "", rng.choice(position.game.layout.deck.cards))]
    wild += [Move.shift("", rng.choice(piles), rng.choice(piles)) for _ in range(WILD_TRIES)]
    return [
        # With no size, the text would stand for whichever run fits.
        f"{tried.source}-{tried.target}x{tried.size}" if tried.kind == "shift" else tried.text
        for tried in rng.sample(near, min(len(near), NEAR_MISSES)) + wild
        if not any(move.answers(tried) for move in legal)
    ]


def secrecy(spot: Spot, tested: GameUnderTest) -> str | None:
    position, rng = afresh(spot.position), spot.rng()
    view = Table(position).view(position.turn)
    other = view.sample(rng)
    if other == position:
        return None
    leak = "when only cards that the player cannot see change places"
    if changed := set(position.legal_moves()) ^ set(other.legal_moves()):
        move = min(changed)
        return f"whether the rule {move.rule!r} allows {move} changes {leak}"
    if Table(other).view(view.seat) != view:
        return f"the player's view changes {leak}"
    for text in _unlisted(position, rng):
        if (here := _reason(position, text)) != (there := _reason(other, text)):
            return f"the refusal of {text} changes from {here!r} to {there!r} {leak}"
    return None


def _reason(position: Position, text: str) -> str | None:
    try:
        position.find_move(text)
    except IllegalMove as error:
        return error.reason
    return None


def tables(spot: Spot, tested: GameUnderTest) -> str | None:
    """A rule lists its moves from tables, and refuses others by evaluating them plainly."""
    position, rng = spot.position, spot.rng()
    for rule in position.game.rules.values():
        listed = list(rule.moves(position))
        for move in listed:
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
    pairs = [(source, target) for source in sources for target in targets]
    for source, target in rng.sample(pairs, min(len(pairs), TRIES_FOR_EACH_RULE)):
        if isinstance(rule, Match):
            yield Move.pair(rule.name, source, target)
            continue
        yield Move.shift(rule.name, source, target)
        if rule.runs is not False and (held := len(position[source])) > 1:
            size = rule.size or rng.choice((2, rng.randint(2, held)))
            yield Move.shift(rule.name, source, target, size)


def kernel(spot: Spot, tested: GameUnderTest) -> str | None:
    position = spot.position
    if position.is_won or not is_settled(position):
        return None
    plain = {str(move): position.play(move) for move in position.legal_moves()}
    compiled = kernel_moves(position)
    if plain.keys() != compiled.keys():
        missing = spaced(move for move in plain if move not in compiled)
        extra = spaced(move for move in compiled if move not in plain)
        return f"the solver's kernel has other moves than the rules: lacks {missing}; adds {extra}"
    for move, after in plain.items():
        if compiled[move] != after:
            lines = set(str(compiled[move]).splitlines()) - set(str(after).splitlines())
            return f"after {move}, the solver's kernel has {'; '.join(sorted(lines))}"
    return None


def no_kernel(game: Game, tested: GameUnderTest) -> str | None:
    return why_no_kernel(game)
