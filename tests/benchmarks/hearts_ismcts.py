"""One `strong` against three of OpenSpiel's ISMCTS players, at Hearts.

    pip install open-spiel
    python tests/benchmarks/hearts_ismcts.py --hands 400

Each deal is played four times, with `strong` in each seat. Both programs referee every hand, and
must agree on its score. ISMCTS crashes while passing, so `simple` passes for it.
"""

import argparse
import statistics
import time

import pyspiel

import cardtable
from cardtable_bots import load_bot

DIRECTIONS = {1: "Left", 2: "Right", 3: "Across", 0: "No Pass"}
THEIR_GAME = pyspiel.load_game("hearts", {"qs_breaks_hearts": False})
GAME = cardtable.load_game("hearts")


def action(state, name):
    return next(a for a in state.legal_actions() if state.action_to_string(a) == name)


def deal_both(deal):
    dealt = GAME.deal(deal)
    hands = [dealt[pile] for pile in dealt.piles("hand")]
    lines = [f"h{seat}: {' '.join(map(str, cards))}" for seat, cards in enumerate(hands, 1)]
    table = cardtable.Table(GAME.parse_position("\n".join([f"round: {deal}", *lines])))
    state = THEIR_GAME.new_initial_state()
    state.apply_action(action(state, DIRECTIONS[deal % 4]))
    for row in zip(*hands, strict=True):
        for card in row:
            state.apply_action(action(state, str(card)))
    return table, state


def play_hand(deal, seat, settings, times):
    """The points of `strong`, and the mean of the others'."""
    table, state = deal_both(deal)
    seed = 4 * deal + seat
    strong = load_bot("strong", GAME, seed, seconds=None)
    simple = load_bot("simple", GAME)
    ismcts = pyspiel.ISMCTSBot(
        seed,
        pyspiel.RandomRolloutEvaluator(1, seed),
        settings.exploration,
        settings.simulations,
        final_policy_type=pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT,
    )
    while not state.is_terminal():
        view, start = table.view(table.position.turn), time.process_time()
        assert view.seat == state.current_player()
        if view.seat == seat:
            player, move = "strong", strong.choose(view)
        elif view.var("phase") == "pass":
            player, move = "simple", simple.choose(view)
        else:
            player, move = "ISMCTS", state.action_to_string(ismcts.step(state))
        if player in times and len(view.legal_moves()) > 1:
            times[player].append(time.process_time() - start)
        table.play(move)
        state.apply_action(action(state, str(move)))
    points = table.position.scores
    assert list(points) == [26 - gain for gain in state.returns()]
    return points[seat], (sum(points) - points[seat]) / 3


def estimate(by_deal):
    error = statistics.stdev(by_deal) / len(by_deal) ** 0.5
    return f"{statistics.mean(by_deal):.2f} +/- {error:.2f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hands", type=int, default=400)
    parser.add_argument("--simulations", type=int, default=1000)
    parser.add_argument("--exploration", type=float, default=10, help="UCT's constant, in points")
    settings = parser.parse_args()
    ours, theirs, times = [], [], {"strong": [], "ISMCTS": []}
    for deal in range(1, max(2, settings.hands // 4) + 1):
        results = [play_hand(deal, seat, settings, times) for seat in range(4)]
        ours.append(statistics.mean(own for own, _ in results))
        theirs.append(statistics.mean(others for _, others in results))
        if deal > 1:
            gaps = [b - a for a, b in zip(ours, theirs, strict=True)]
            figures = f"strong {estimate(ours)}, ISMCTS {estimate(theirs)}, gap {estimate(gaps)}"
            print(f"{4 * deal} hands: {figures}", flush=True)
    for player, spent in times.items():
        print(f"{player}: {statistics.mean(spent):.3f} s of CPU a move, at most {max(spent):.3f}")


if __name__ == "__main__":
    main()
