"""Altania's balance between casual players: by seat, and for a player who gives up on purpose.

    python -m tools.altania_balance seats --seats 3 --games 400 --seed 1 [--kr 14 14 18]
    python -m tools.altania_balance deserters --seats 2 --games 200 --seed 1

`--kr` tries other starting Kr in the newest edition, which is how that edition's were fitted.
"""

import argparse
from collections.abc import Callable
from random import Random

from msgspec.structs import replace

from rules.altania import GAME
from rules.altania.components import EDITIONS, EMPTY_PILES_FOR_LANDING
from rules.altania.movement_decisions import MoveUnit, PickUnit, Rest, chosen
from rules.altania.purchase_decisions import Other, Purchase
from rules.altania.state import View
from rules.engine import Offer
from rules.engine.chance import QuickChance
from rules.engine.match import Match
from rules.engine.simulation import simulate
from rules.engine.squares import Square, distance

NEARLY_LANDED = 3
"""Purchases before the landing."""


def _at_the_landing(view: View) -> bool:
    to_buy = sum(sorted(pile.size for pile in view.piles)[:EMPTY_PILES_FOR_LANDING])
    return view.landing is not None or to_buy <= NEARLY_LANDED


DESERTERS: dict[str, Callable[[View], bool]] = {
    "from the start": lambda view: True,
    "at the landing": _at_the_landing,
    "with one rival left": lambda view: view.landing is not None and len(view.bases) == 2,
}
"""When each stops playing casually, and leaves its base open."""


def desert(view: View, offer: Offer, rng: Random) -> object:
    """Buy nothing, and take every unit off the base."""
    home = view.components.homes[offer.decision.seat]
    match offer.decision:
        case Purchase():
            return Other.END
        case PickUnit():
            units = (each for each in offer.choices if isinstance(each, int))
            return next((each for each in units if view.units[each].square == home), Rest.STAY)
        case MoveUnit() if chosen(view).square == home:
            squares = (each for each in offer.choices if isinstance(each, Square))
            return max(squares, key=lambda square: distance(square, home))
        case MoveUnit():
            return chosen(view).square
    return GAME.casual(view, offer, rng)


def deserter_wins(gives_up: Callable[[View], bool], seats: int, games: int, seed: int) -> float:
    """The deserter's share of wins. It moves one seat along after each game."""
    wins = 0.0
    for number in range(games):
        deserter, rng = number % seats, Random(f"players {seed} {number}")
        match = Match.start(GAME, seats, {}, QuickChance(Random(f"table {seed} {number}")))
        match.orders = [dict(GAME.computer_orders) for _ in range(seats)]
        while waiting := match.waiting:
            ((seat, decision),) = waiting.items()
            view = match.view(seat)
            deserts = seat == deserter and seat in view.bases and gives_up(view)
            player = desert if deserts else GAME.casual
            match.play(decision, player(view, match.offer(decision), rng))
        assert match.outcome is not None
        wins += (deserter in match.outcome.winners) / len(match.outcome.winners)
    return wins / games


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("measure", choices=["seats", "deserters"])
    parser.add_argument("--seats", type=int, choices=GAME.seats, default=3)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--kr", type=int, nargs="+")
    given = parser.parse_args()
    seats, newest = given.seats, max(EDITIONS)
    if given.kr:
        if len(given.kr) != seats:
            parser.error("--kr takes one number for each seat")
        EDITIONS[newest] = replace(EDITIONS[newest], starting_kr={seats: tuple(given.kr)})
    if given.measure == "seats":
        report = simulate(GAME, ["casual"] * seats, given.games, given.seed, {})
        shares = " ".join(f"{wins * seats:.2f}" for wins in report.wins_by_seat)
        print(f"Wins over fair share, by seat: {shares}\nEndings: {report.endings}")
        return
    for name, gives_up in DESERTERS.items():
        share = deserter_wins(gives_up, seats, given.games, given.seed)
        print(f"Giving up {name}: wins {share:.0%}, {share * seats:.2f} of a fair share")


if __name__ == "__main__":
    main()
