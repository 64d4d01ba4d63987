"""A rule whose own fields have names that a later release might want."""

from attrs import frozen

from cardtable import Amend, Move, Piles, Require, Rule, all_empty, hookimpl

cardtable_extends = "klondike"


@frozen
class Park(Rule):
    label: str
    prompt: str
    gesture: int
    role: str
    then: str

    def moves(self, board):
        if board[self.role] and not board["c1"]:
            yield Move.shift(self.name, self.role, "c1")

    def apply(self, draft, move):
        draft.move(move.source, move.target, self.gesture)

    def describe(self, layout):
        return f"{self.prompt}: a card goes to {self.label}, and {self.then} back to the waste."


@hookimpl
def cardtable_layout():
    return [Piles("cell", at=(2, 0), limit=1)]


@hookimpl
def cardtable_rules():
    return [
        Park("park", "the pocket", "Park it", 1, "waste", "never"),
        Amend("found", source="tableau waste cell"),
        Require("goal", all_empty("cell")),
    ]
