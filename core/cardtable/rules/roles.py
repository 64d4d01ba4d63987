"""What a game's piles and rules are for, where it does not say.

This is the only code that reads a name for its meaning. It runs once, as the game loads.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Literal, get_args

from attrs import frozen

from ..model.fields import validated
from ..model.layout import Layout
from ..model.piles import Piles, Role
from .base import Rule
from .card_play import Capture, Play
from .choices import Take
from .effects import effects_in
from .shift import Shift
from .steps import Step
from .stock import Draw, Recycle
from .tricks import TakeTrick


def pile_roles(groups: Sequence[Piles], declarations: Iterable[object]) -> dict[str, Role]:
    """Each group's role: as declared, or as named, or else by its use if no group has that role."""
    roles: dict[str, Role] = {}
    for group in groups:
        if role := group.role or next((r for r in get_args(Role) if r == group.name), None):
            roles[group.name] = role
    taken = set(roles.values())
    by_name = {group.name: group for group in groups}
    for names, role in _uses(by_name, declarations):
        for name in names.split():
            if name in by_name and role not in taken:
                roles.setdefault(name, role)
    for group in groups:
        is_column = group.fan and not (group.owned or group.aside or "tableau" in taken)
        role = "hand" if group.private and "hand" not in taken else "other"
        roles.setdefault(group.name, "tableau" if is_column and group.count > 1 else role)
    return roles


def _uses(
    groups: Mapping[str, Piles], declarations: Iterable[object]
) -> Iterator[tuple[str, Role]]:
    for declared in declarations:
        if isinstance(declared, Shift) and declared.name in ("found", "build"):
            yield declared.to or "", "foundation" if declared.name == "found" else "tableau"
        elif isinstance(declared, Draw):
            yield declared.source, "stock"
            if declared.to in groups and groups[declared.to].count == 1:
                yield declared.to, "waste"
        elif isinstance(declared, Recycle):
            yield from ((declared.source, "waste"), (declared.to, "stock"))
        elif isinstance(declared, Take) and (source := groups.get(declared.source)):
            yield source.name, "stock" if source.facing == "down" else "waste"
        elif isinstance(declared, Capture):
            yield from ((declared.source, "hand"), (declared.to, "won"))
        elif isinstance(declared, Play):
            yield declared.source, "hand"
            if (target := groups.get(declared.to)) and target.owned:
                yield (
                    target.name,
                    "pass" if target.private else "trick" if target.limit == 1 else "other",
                )
        elif isinstance(declared, Step):
            for effect in effects_in([declared.do]):
                if isinstance(effect, TakeTrick):
                    yield from ((effect.trick, "trick"), (effect.to, "won"))


_LACKING = {
    "found": "no move to a foundation",
    "build": "no building in the tableau",
    "take-back": "no taking back",
}


@frozen(field_transformer=validated)
class ByRole:
    """In place of a name in `Amend`, `Require` and `Drop`: the rules that do this job."""

    role: Literal["found", "build", "take-back"]

    def _lacking(self) -> str:
        return _LACKING[self.role]

    def _matches(self, rule: object, rules: Mapping[str, object], layout: Layout) -> bool:
        if isinstance(rule, Rule) and f"{rule.name}-".startswith(f"{self.role}-"):
            return True
        if not isinstance(rule, Shift) or rule.auto:
            return False
        from_home = {pile.role == "foundation" for pile in layout.select(rule.source)}
        targets = {pile.role for pile in layout.select(rule._inherited(rules, ())["to"] or "")}
        if self.role == "take-back":
            return True in from_home and bool(targets - {"foundation"})
        return (
            False in from_home and ("foundation" if self.role == "found" else "tableau") in targets
        )

    def _remainder(self, rule: object, layout: Layout) -> str:
        """For a rule that takes cards back and has other sources too, the names of those others."""
        if self.role != "take-back" or not isinstance(rule, Shift):
            return ""
        sources = layout.select(rule.source)
        others = [pile.name for pile in sources if pile.role != "foundation"]
        return " ".join(others) if len(others) < len(sources) else ""
