"""Every game passes its library's own checker, and an agent sees only what its seat may."""

import random
import subprocess
import sys

import pytest

import cardtable
from cardtable import CardtableError, IllegalMove, Table, load_game, search_games

agents = pytest.importorskip("cardtable_agents")
np = pytest.importorskip("numpy")

QUICK = "klondike golf decade clock thieves spider hearts euchre stealing-bundles".split()
SEATS = {each.name: each.seats for each in search_games("")}


def every(names):
    marks = [pytest.mark.slow, pytest.mark.exhaustive]
    return [pytest.param(n, marks=() if n in QUICK else marks) for n in names]


@pytest.mark.parametrize("name", every(name for name in SEATS if SEATS[name] == 1))
def test_a_patience_passes_check_env_and_every_move_has_an_action(name):
    import gymnasium
    from gymnasium.utils.env_checker import check_env

    game = load_game(name)
    env = gymnasium.make("cardtable/Patience-v0", game=name, max_moves=40).unwrapped
    check_env(env, skip_render_check=name not in QUICK)
    rng, position = random.Random(1), game.deal(7)
    observation, info = env.reset(options={"deal": 7})
    done = position.is_over
    while not done:
        moves = env.legal_moves()
        assert sorted(moves) == list(np.flatnonzero(info["action_mask"]))
        assert sorted(moves.values()) == sorted(position.legal_moves())
        position = position.play(moves[action := rng.choice(sorted(moves))])
        observation, _, over, truncated, info = env.step(action)
        assert observation in env.observation_space
        done = over or truncated
    assert env.view().contents == position.seen_by(0).contents


@pytest.mark.filterwarnings("ignore::UserWarning")  # advice against the usual dict of a mask
@pytest.mark.parametrize("name", every(name for name in SEATS if SEATS[name] > 1))
def test_a_game_of_several_seats_passes_api_test_and_seed_test(name):
    from pettingzoo.test import api_test, seed_test

    api_test(agents.SeatsEnv(name, max_moves=150), num_cycles=50)
    seed_test(lambda: agents.SeatsEnv(name, max_moves=100), num_cycles=20)


@pytest.mark.parametrize("name", ["klondike", "hearts", "gin-rummy"])
def test_an_observation_is_the_same_whatever_the_hidden_cards_are(name):
    from cardtable_agents.observations import Observer

    game = load_game(name)
    observer, position = Observer(game), game.deal(1)
    other = Table(position).view(0).sample(5)
    assert other != position
    assert (observer.observe(position, 0) == observer.observe(other, 0)).all()
    assert (observer.observe(position, 0) != observer.observe(game.deal(2), 0)).any()


def test_rewards_add_up_to_the_scores_with_the_lowest_best():
    env, totals = agents.SeatsEnv(load_game("hearts", target=1)), {}
    env.reset(seed=1)
    for agent in env.agent_iter():
        _, reward, over, _, _ = env.last()
        totals[agent] = totals.get(agent, 0) + reward
        env.step(None if over else min(env.legal_moves()))
    assert [-totals[agent] for agent in env.possible_agents] == list(env.view("player_0").scores)
    assert sum(totals.values()) in (-26, -78)


def test_an_illegal_action_changes_nothing():
    env = agents.PatienceEnv("klondike", max_moves=1)
    before, info = env.reset(seed=1)
    after, reward, over, truncated, info = env.step(info["action_mask"].argmin())
    assert (after == before).all()
    assert (reward, over, truncated, info["illegal"]) == (0, False, True, True)
    seats = agents.SeatsEnv("spades")
    seats.reset(seed=1)
    with pytest.raises(IllegalMove, match="not legal for player_0"):
        seats.step(seats.observe("player_0")["action_mask"].argmin())


def test_the_wrong_kind_of_environment_names_the_right_one():
    with pytest.raises(CardtableError, match="use SeatsEnv"):
        agents.PatienceEnv("hearts")
    with pytest.raises(CardtableError, match="use PatienceEnv"):
        agents.SeatsEnv("golf")


def test_text_rendering_hides_the_other_hands():
    env = agents.SeatsEnv("hearts", render_mode="ansi")
    env.reset(options={"deal": 1})
    assert f"h2: {' '.join([str(cardtable.HIDDEN)] * 13)}" in env.render()


def test_a_missing_extra_says_how_to_install_it():
    code = "import sys; sys.modules['gymnasium'] = None; import cardtable_agents"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert run.stderr.endswith("pip install 'cardtable[agents]'\n")
