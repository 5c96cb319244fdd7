"""Random playouts in choices a second, against OpenSpiel's python_block_dominoes."""

import itertools
import statistics
import time
from random import Random

import pyspiel
from open_spiel.python.games import block_dominoes  # noqa: F401  (importing registers it)

from rules import GAMES
from rules.engine.simulation import play_out

SECONDS = 2


def rate(play_one):
    start, choices = time.process_time(), 0
    numbers = itertools.count()
    while (elapsed := time.process_time() - start) < SECONDS:
        choices += play_one(next(numbers))
    return choices / elapsed


def dominoes(number, game=pyspiel.load_game("python_block_dominoes")):  # noqa: B008
    """Returns the players' choices and the chance moves."""
    state, rng, moves = game.new_initial_state(), Random(number), [0, 0]
    while not state.is_terminal():
        if chance := state.is_chance_node():
            actions, weights = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(rng.choices(actions, weights)[0])
        else:
            state.apply_action(rng.choice(state.legal_actions()))
        moves[chance] += 1
    return moves


if __name__ == "__main__":
    peer = rate(lambda number: dominoes(number)[0])
    with_deals = rate(lambda number: sum(dominoes(number)))
    print(f"Dominoes: {peer:,.0f} choices a second, or {with_deals:,.0f} counting tiles dealt")
    print("| Game | Choices a second | Against dominoes |\n|---|---|---|")
    ratios = []
    for game in GAMES.values():
        players = ["random"] * min(4, game.seats[-1])
        ours = rate(
            lambda n, game=game, players=players: play_out(game, players, {}, str(n)).choices
        )
        ratios.append(ours / peer)
        print(f"| {game.id} | {ours:,.0f} | {ratios[-1]:.2f}× |", flush=True)
    print(f"| median | | {statistics.median(ratios):.2f}× |")
