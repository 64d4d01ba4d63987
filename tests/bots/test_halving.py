import random

from cardtable_bots.halving import Budget, successive_halving


def race(means, noise, head_starts=()):
    """The winner among choices that are worth these means, and how many of 1,000 trials it took."""
    rng, trials = random.Random(1), []

    def trial(running):
        trials.append(running)
        return [rng.gauss(means[choice], noise) for choice in running], 0.001

    starts = dict.fromkeys(range(len(means)), 0) | dict(head_starts)
    return successive_halving(starts, trial, Budget(1, None), swing=10), len(trials)


def test_an_easy_choice_takes_few_trials_and_a_close_one_takes_many():
    easy, close = race([0, 5, 1, 0], noise=2), race([0, 0.5, 0.1, 0], noise=2)
    assert easy[0] == close[0] == 1
    assert easy[1] < 20 < 60 < close[1]


def test_a_head_start_decides_a_tie_but_gives_way_to_evidence():
    assert race([1, 1, 1], noise=0, head_starts={2: 4})[0] == 2
    assert race([1, 1.5, 1], noise=0.1, head_starts={2: 40})[0] == 1
