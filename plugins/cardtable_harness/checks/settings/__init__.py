"""Settings that can have no effect. They are advice, because such a game still plays."""

from collections.abc import Iterator
from contextlib import suppress

from cardtable import CardtableError, Game, Shift, load_game

from ...game_under_test import GameUnderTest
from ..base import Fault
from .layout import dead_in_layout
from .reach import DeadSetting, Reach
from .rules import dead_in_rules


def settings(tested: GameUnderTest) -> Iterator[Fault]:
    found = {game: _dead_settings(game) for game in tested.games}
    parent, told = _parent(tested.game), set()
    for game, dead_settings in found.items():
        for key, dead in dead_settings.items():
            alive_elsewhere = any(
                dead.is_set_in(other) and key not in found[other] for other in found
            )
            inherited = not dead.misleads and parent is not None and dead.is_set_in(parent)
            if not (
                key in told or alive_elsewhere or inherited or _is_copied(dead, game, found[game])
            ):
                told.add(key)
                yield Fault(str(dead), game, weight="advice")


def _dead_settings(game: Game) -> dict[tuple[str, str, str], DeadSetting]:
    reach, found = Reach(game), dict[tuple[str, str, str], DeadSetting]()
    for dead in (*dead_in_layout(reach), *dead_in_rules(reach)):
        found.setdefault((type(dead.owner).__name__, dead.owner.name, dead.field), dead)
    return found


def _parent(game: Game) -> Game | None:
    """The game without its last plugin: its parent, or itself less one house rule."""
    with suppress(CardtableError):
        if game.house_rules:
            return load_game(game.source, game.house_rules[:-1])
        if game.info.extends:
            return load_game(game.info.extends)
    return None


def _is_copied(
    dead: DeadSetting, game: Game, found: dict[tuple[str, str, str], DeadSetting]
) -> bool:
    """Whether `like=` may have brought the setting from a rule in which it does have an effect."""
    rule = dead.owner
    return (
        isinstance(rule, Shift)
        and dead.field in ("runs", "lift", "carry", "base")
        and any(
            isinstance(other, Shift)
            and (other.to, getattr(other, dead.field)) == (rule.to, dead.value)
            and ("Shift", other.name, dead.field) not in found
            for other in game.rules.values()
        )
    )
