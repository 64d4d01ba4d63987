"""A stranger's moves of new sorts are played in the browser, which has never heard of them."""

from cardtable import load_game

SORTS = '''
"""Golf, with three moves that no built-in game has."""
from attrs import frozen
from cardtable import Gesture, Move, Rule, hookimpl

cardtable_extends = "golf"

@frozen
class Novel(Rule):
    def moves(self, board):
        if all(board[pile] for pile in board.piles("tableau")):
            yield from (Move(text, "novel", self.name) for text in self.ways(board))

    def ways(self, board):
        tops = [(pile, len(board[pile]) - 1) for pile in ("t1", "t2", "t3")]
        return {
            "sweep three": Gesture.select(*tops),
            "burn one": Gesture.button(),
            "dig deep": Gesture("drag", (("t7", 0),), "f1"),
        }

    def move_gesture(self, board, move):
        return self.ways(board)[move.text]

    def move_label(self, board, move):
        return move.text.title()

    def apply(self, draft, move):
        for pile in {"sweep three": ["t1", "t2", "t3"], "burn one": ["t4"]}.get(move.text, []):
            draft.move(pile, "f1")
        if move.text == "dig deep":
            lowest, *rest = draft["t7"]
            draft.lay("t7", rest)
            draft.lay("f1", [*draft["f1"], lowest])

    def describe(self, layout):
        return "Cards may be swept, burnt or dug out."

@hookimpl
def cardtable_rules():
    return [Novel("novel")]
'''


def test_a_selection_a_button_and_a_drag_from_beneath(start_server, player, expect, tmp_path):
    (file := tmp_path / "sorts.py").write_text(SORTS)
    me = player(f"{start_server(str(file)).url}/play/sorts/7", "phone", autoplay=False)
    me.tap("t3")
    me.tap("t1")
    expect(me.page.locator("#prompt")).to_contain_text("2 cards chosen")
    me.tap("t2")
    me.press("Burn One")
    me.wait()
    me.lift("t7", 0, to="f1")
    expect(me.page.locator(".held")).to_have_count(1)
    me.let_go()
    position = load_game(file).deal(7).play("sweep three").play("burn one").play("dig deep")
    assert me.faces("f1") == list(map(str, position["f1"]))
