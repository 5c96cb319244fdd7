"""For tests of one game's rules."""

from random import Random

from rules.engine import seat_letter
from rules.engine.chance import QuickChance
from rules.engine.match import Match
from rules.engine.words import fill_seats


class Loaded:
    """Chance that gives the listed results, counted from 0, and then seeded ones."""

    def __init__(self, *results):
        self.results = list(results)
        self.rng = Random(0)

    def below(self, limit):
        if not self.results:
            return self.rng.randrange(limit)
        assert self.results[0] < limit
        return self.results.pop(0)


def dice(*faces):
    """Chance whose next dice show these faces: `match.chance = dice(3, 6)`."""
    return Loaded(*(face - 1 for face in faces))


def new_match(game, seats, seed=0, **options):
    return Match.start(game, seats, options, QuickChance(Random(seed)))


def offered(match, seat):
    decision = match.waiting[seat]
    return list(decision.choices(match.state))


def play(match, seat, *choices):
    """Answer the seat's next questions. Returns what everyone was told, with seats as letters."""
    before = len(match.moves)
    for choice in choices:
        assert choice in offered(match, seat)
        match.play(match.waiting[seat], choice)
    return told(match.moves[before:])


def told(moves, seat=None):
    return [
        fill_seats(event.text(), seat_letter)
        for move in moves
        for event in move.events
        if event.audience() in (None, seat)
    ]
