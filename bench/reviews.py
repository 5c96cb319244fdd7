"""Whether seats to which Review gives some chance win that often, in casual games."""

import sys
import time
from collections import defaultdict
from random import Random

from tqdm import tqdm

from rules import GAMES
from rules.engine.chance import QuickChance
from rules.engine.contests import Playouts
from rules.engine.match import Match
from rules.engine.review import chances

GAMES_EACH, SECONDS = 20, 1.0
"""Less time than a real review gives its chart, which makes this the harder test."""


def turn_by_turn(game, seats, rng):
    match, states, mover = Match.start(game, seats, game.recommended, QuickChance(rng)), [], None
    match.orders = [dict(game.computer_orders) for _ in range(seats)]
    while waiting := match.waiting:
        seat, decision = next(iter(waiting.items()))
        if seat != mover:
            states.append(game.copy(match.state))
        match.play(decision, game.casual(match.view(mover := seat), match.offer(decision), rng))
    return [*states, match.state]


if __name__ == "__main__":
    bands, games_each = defaultdict(list), int(sys.argv[1]) if sys.argv[1:] else GAMES_EACH
    for game, number in tqdm(
        [(g, n) for g in GAMES.values() for n in range(games_each)], disable=None
    ):
        rng, seats = Random(number), game.seats[number % min(3, len(game.seats))]
        states, end = turn_by_turn(game, seats, rng), time.process_time() + SECONDS
        playouts = Playouts(game, seats, rng, lambda _, end=end: time.process_time() >= end)
        *during, result = chances(states, playouts, 1)
        for estimate in during:
            for chance, won in zip(estimate, result, strict=True):
                bands[min(int(chance * 5), 4)].append((chance, won, (game.id, number)))
    print("| Given | Mean given | Won | Estimates | From games |\n|---|--:|--:|--:|--:|")
    for band, found in sorted(bands.items()):
        given, won, games = zip(*found, strict=True)
        means = f"{sum(given) / len(found):.0%} | {sum(won) / len(found):.0%}"
        print(f"| {20 * band}–{20 * band + 20}% | {means} | {len(found):,} | {len(set(games))} |")
