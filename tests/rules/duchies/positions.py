"""Setting up a table and playing rounds at it, in shorthand."""

from rules.duchies import GAME
from rules.duchies.components import SPACES
from rules.duchies.state import Duchy
from rules.engine.match import Match
from tests.rules.helpers import dice, play

A, B, C, D = range(4)
PEACE, WAR = 1, 5


def spaces(initials):
    """'FFP' is two on Farm and one on Pillage."""
    return tuple(space for space in SPACES for initial in initials if space[0] == initial)


def seats(letters):
    return tuple(sorted(ord(letter) - ord("A") for letter in letters))


def table(number=3, *, army=3, war=PEACE, gold=(), lands=(), **options):
    match = Match.start(GAME, number, options, dice(army, war))
    gold, lands = gold or [0] * number, lands or [0] * number
    match.state.duchies = [Duchy(*held) for held in zip(gold, lands, strict=True)]
    return match


def at_war(*appeared, **setting):
    """Round 4, which A rolls, with wars from the given rounds."""
    match = table(**setting)
    match.state.round, match.state.wars, match.state.wars_seen = 4, list(appeared), len(appeared)
    return match


def seal(match, seat, written):
    """'FSS>BB' has two thieves who both rob B."""
    initials, _, victims = written.partition(">")
    return play(match, seat, spaces(initials), *([seats(victims)] if victims else []))


def play_round(match, everyone, then=(3, PEACE)):
    """Everyone's orders, in seat order. `then` loads the dice that are rolled next."""
    match.chance = dice(*then)
    return [line for seat, each in enumerate(everyone.split()) for line in seal(match, seat, each)]


def gold(match):
    return [duchy.gold for duchy in match.state.duchies]


def lands(match):
    return [duchy.lands for duchy in match.state.duchies]
