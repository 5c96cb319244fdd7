"""How much of Leaves in the Wind is luck: players who see its secrets, against casual ones.

./uv run python -m bench.all_seeing

Each is the strong player, with some of its guesses replaced by the truth. Nobody can see where
the next leaves will fall or which card is drawn next, since those are rolled when they happen.
"""

import argparse
from dataclasses import replace
from random import Random

from bench.strength import interval
from rules.engine.chance import QuickChance
from rules.engine.match import Match
from rules.engine.search import strong
from rules.leaves import GAME
from rules.leaves.prospects import FORESIGHT

SEATS = 4


def seeing_everything(state):
    """The game for one who knows every hand and mission, and the face-down wind."""
    foresight = replace(FORESIGHT, unseal=lambda state, seat: None, caution=0.3)
    return replace(GAME, imagine=lambda view, rng: GAME.copy(state), foresight=foresight)


def guessing_the_wind(state):
    """The game for one who knows every hand and mission, but for the hand of the last to play."""

    def imagine(view, rng):
        world = GAME.copy(state)
        for rival, hidden in world.queued.items():
            cards = [*world.deck, *world.hands[rival], hidden]
            rng.shuffle(cards)
            world.queued[rival] = cards.pop()
            world.hands[rival] = [cards.pop() for _ in world.hands[rival]]
            world.deck = cards
        return world

    return replace(GAME, imagine=imagine)


PLAYERS = {
    "Every secret": (seeing_everything, 25),
    "All but the face-down wind and the hand that it came from": (guessing_the_wind, 100),
}
"""Each with its iterations."""


def share_of_one_game(sight, iterations, seat, seed):
    match = Match.start(GAME, SEATS, {}, QuickChance(Random(f"table {seed}")))
    rng = Random(f"players {seed}")
    while match.waiting:
        ((mover, decision),) = match.waiting.items()
        view, offer = match.view(mover), match.offer(decision)
        if mover == seat:
            choice = strong(sight(match.state), view, offer, rng, lambda done: done < iterations)
        else:
            choice = GAME.casual(view, offer, rng)
        match.play(decision, choice)
    winners = match.outcome.winners
    return (seat in winners) / len(winners)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=2028)
    arguments = parser.parse_args()
    games = arguments.games
    print("| Sees | Iterations | Games | Wins | 95% interval | Ratio |\n|---|--:|--:|--:|--:|--:|")
    for name, (sight, iterations) in PLAYERS.items():
        wins = sum(
            share_of_one_game(sight, iterations, number % SEATS, f"{arguments.seed} {number}")
            for number in range(games)
        )
        share = wins / games
        cells = (
            name,
            iterations,
            games,
            f"{share:.1%}",
            interval(share, games),
            f"{share * SEATS:.2f}",
        )
        print(f"| {' | '.join(map(str, cells))} |", flush=True)


if __name__ == "__main__":
    main()
