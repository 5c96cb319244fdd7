"""The strong player against OpenSpiel's ISMCTS, with the same processor time for each choice."""

import argparse
import time

import numpy
from open_spiel.python.algorithms import ismcts, mcts

from bench.strength import interval
from rules import GAMES
from rules.engine import Dealer
from rules.engine.chance import QuickChance
from rules.engine.search import strong
from rules.engine.simulation import STRATEGIES, simulate

EXPLORATION = 2.0


class Position:
    """As much of OpenSpiel's state as its ISMCTS uses. Chance falls inside `apply_action`."""

    def __init__(self, game, state, rng, asked=None):
        self.game, self.state, self.rng = game, state, rng
        self._ask(asked)

    def _ask(self, asked=None):
        while (decision := asked or next(iter(self.game.waiting(self.state).values()), None)) and (
            not asked and decision.forced(self.state)
        ):
            decision.apply(
                self.state, decision.choices(self.state)[0], Dealer(QuickChance(self.rng))
            )
        self.decision, self.choices = decision, decision and list(decision.choices(self.state))

    def clone(self):
        return Position(self.game, self.game.copy(self.state), self.rng, self.decision)

    def current_player(self):
        return self.decision.seat

    def is_terminal(self):
        return self.decision is None

    def is_chance_node(self):
        return False

    def legal_actions(self, player=None):
        return list(range(len(self.choices)))

    def apply_action(self, action):
        self.decision.apply(self.state, self.choices[action], Dealer(QuickChance(self.rng)))
        self._ask()

    def information_state_string(self):
        return repr(
            (self.game.view(self.state, self.decision.seat), self.decision, len(self.choices))
        )

    def returns(self):
        winners = self.game.outcome(self.state).winners
        return [(seat in winners) - (1 - seat in winners) for seat in (0, 1)]


class Timed(ismcts.ISMCTSBot):
    """OpenSpiel counts simulations, so this runs its own loop until the time is up."""

    def choose(self, worlds, seconds):
        end, root = time.process_time() + seconds, worlds()
        self.reset()
        self._root_node = self.create_new_node(root)
        while time.process_time() < end or self._root_node.total_visits < 1:
            self.run_simulation(worlds())
        return max(self.get_final_policy(root, self._root_node), key=lambda pair: pair[1])[0]


def strategies(seconds):
    def ours(game, view, offer, rng, go_on):
        end = time.process_time() + seconds
        return strong(game, view, offer, rng, lambda playouts: time.process_time() < end)

    def theirs(game, view, offer, rng, go_on):
        if len(offer.choices) == 1:
            return offer.choices[0]
        luck = numpy.random.RandomState(rng.getrandbits(32))
        bot = Timed(None, mcts.RandomRolloutEvaluator(1, luck), EXPLORATION, 0, random_state=luck)
        worlds = lambda: Position(game, game.imagine(view, rng), rng, offer.decision)  # noqa: E731
        return offer.choices[bot.choose(worlds, seconds)]

    return {"ours": ours, "theirs": theirs}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", action="append", choices=GAMES, help="default: all that seat two")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=0.1)
    parser.add_argument("--seed", type=int, default=2031)
    arguments = parser.parse_args()
    STRATEGIES.update(strategies(arguments.seconds))
    print("| Game | Games | Strong wins | 95% interval |\n|---|--:|--:|--:|")
    for game in map(GAMES.get, arguments.game or GAMES):
        if 2 in game.seats:
            share = simulate(
                game, ["ours", "theirs"], arguments.games, arguments.seed, {}
            ).wins_by_player[0]
            cells = f"{arguments.games} | {share:.0%} | {interval(share, arguments.games)}"
            print(f"| {game.title} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
