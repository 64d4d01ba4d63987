"""`strong` against OpenSpiel's players, on the same deals with the seats rotated.

    pip install open-spiel
    python tests/benchmarks/bots_openspiel.py euchre --hands 400

Hearts and Euchre are played against its ISMCTS, and both programs must agree on each hand's score.
ISMCTS crashes while passing at Hearts, so `simple` passes for it. It cannot play Spades, for which
OpenSpiel 2.0.2 has neither InformationStateString nor ResampleFromInfostate. Gin Rummy is played
against its simple bot, and scored here, with the best melds and lay-offs made for both seats.
"""

from functools import cache, partial

import pyspiel
from bots_matches import Tally, common_arguments, deals

import cardtable
from cardtable_bots import load_bot
from cardtable_bots.hands import ends_hand

SUITS = {"C": "Clubs", "D": "Diamonds", "H": "Hearts", "S": "Spades"}

load_game = cache(cardtable.load_game)


def hands_of(position):
    return [position[pile] for pile in position.piles("hand")]


class Hearts:
    name, exploration = "hearts", 10

    def __init__(self, deal):
        self.state = pyspiel.load_game("hearts", {"qs_breaks_hearts": False}).new_initial_state()
        game = load_game(self.name)
        hands = hands_of(game.deal(deal))
        lines = [f"h{seat}: {' '.join(map(str, cards))}" for seat, cards in enumerate(hands, 1)]
        self.table = cardtable.Table(game.parse_position("\n".join([f"round: {deal}", *lines])))
        self.tell(("No Pass", "Left", "Right", "Across")[deal % 4])
        self.tell(*(str(card) for row in zip(*hands, strict=True) for card in row))

    def tell(self, *names):
        """Make OpenSpiel's actions of these names."""
        for name in names:
            actions = {self.named(action): action for action in self.state.legal_actions()}
            self.state.apply_action(actions[name])

    def named(self, action):
        return self.state.action_to_string(action).rpartition(": ")[2]

    def translated(self, move):
        return str(move)

    def play(self, move):
        self.tell(self.translated(move))
        return self.table.play(move)

    def their_bot(self, seat, seed, simulations):
        evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
        policy = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
        return pyspiel.ISMCTSBot(
            seed, evaluator, self.exploration, simulations, final_policy_type=policy
        )

    def their_move(self, bot, view):
        """None if the bot has no move that is legal here."""
        if view.prompt and view.prompt.recipient is not None:
            return None
        name = self.named(bot.step(self.state))
        return next((move for move in view.legal_moves() if self.translated(move) == name), None)

    def check(self, points):
        assert list(points) == [26 - gain for gain in self.state.returns()]


class Euchre(Hearts):
    name, exploration = "euchre", 2

    def __init__(self, deal):
        self.state = pyspiel.load_game("euchre").new_initial_state()
        self.table = cardtable.Table(start := load_game(self.name).deal(deal))
        *others, dealers = hands_of(start)
        cards = [card for row in zip(dealers, *others, strict=True) for card in row]
        self.tell("W", *(str(card)[::-1] for card in (*cards, start.top("waste"))))

    def translated(self, move):
        return str(move)[::-1] if move.card else SUITS.get(move.value, move.text.title())

    def check(self, points):
        assert list(points) == [max(gain, 0) for gain in self.state.returns()]


class GinRummy(Hearts):
    name = "gin-rummy"

    def __init__(self, deal):
        self.state = pyspiel.load_game("gin_rummy").new_initial_state()
        self.table = cardtable.Table(start := load_game(self.name).deal(deal))
        self.tell(*(str(card).capitalize() for card in start.cards("hand waste")))

    def translated(self, move):
        return {"take": "Draw upcard", "deal": "Draw stock"}.get(move.text, move.text.capitalize())

    def play(self, move):
        drawn = self.table.position.top("stock")
        ply = super().play(move)
        if move.text == "deal":
            self.tell(str(drawn.up).capitalize())
        return ply

    def their_bot(self, seat, seed, simulations):
        return pyspiel.make_simple_gin_rummy_bot(self.state.get_game().get_parameters(), seat)

    def check(self, points):
        """OpenSpiel has yet to lay the melds."""


def play_hand(both, side, seed, settings, tally):
    game, table, events = both.table.game, both.table, ()
    strong = load_bot("strong", game, seed, work=settings.work, seconds=None)
    theirs = [both.their_bot(seat, seed, settings.simulations) for seat in range(game.seats)]
    while not ends_hand(events):
        view = table.view(table.position.turn)
        assert view.seat == both.state.current_player()
        if view.seat in side:
            move = tally.timed("strong", strong.choose, view)
        else:
            move = tally.timed("OpenSpiel", partial(both.their_move, theirs[view.seat]), view)
        move = move or tally.timed("simple, for OpenSpiel", load_bot("simple", game).choose, view)
        events = both.play(move).events
    both.check(table.position.scores)
    return table.position


def main():
    games = {each.name: each for each in (Hearts, Euchre, GinRummy)}
    parser = common_arguments(__doc__)
    parser.add_argument("game", choices=games)
    parser.add_argument("--simulations", type=int, default=1000)
    settings, tally = parser.parse_args(), Tally()
    sides = load_game(settings.game).layout.seats.sides
    for deal in deals(settings, sides):
        for side in sides:
            end = play_hand(games[settings.game](deal), side, 4 * deal + side[0], settings, tally)
            tally.add_hand(deal, end, side)
    tally.report()


if __name__ == "__main__":
    main()
