"""Positions made to order."""

from random import Random

from msgspec.structs import replace

from rules.altania import GAME, city, turn
from rules.altania.components import EDITIONS, Mecha, Tile
from rules.altania.movement_decisions import Rest
from rules.altania.purchase_decisions import Other
from rules.altania.state import Landing, Pile, Resolve
from rules.altania.units import ALIENS
from rules.engine import Dealer
from rules.engine.chance import QuickChance
from rules.engine.match import Match
from rules.engine.squares import Square
from tests.rules.helpers import dice, play, told

A, B, C, D = range(4)
at = Square.named
FIRST = EDITIONS[1]
BY_NAME = {
    mecha.name: mecha for deck in (*FIRST.mechas.values(), FIRST.alien_deck) for mecha in deck
}
BY_NAME |= {
    "Sure": Mecha("Sure", 8, 999, 2, "L" * 60, ""),
    "Wall": Mecha("Wall", 8, 999, 2, "", ""),
}
"""A Sure hits anything but a Sure or a Wall, and nothing hits either of those."""


PASSIVE = {"retreat": "never", "casualty": "cheapest", "opening": "keep", "deflector": "keep"}
"""Orders that let a battle run with no question and no card."""


def table(seats=2, kr=0, edition=None):
    """A city with nothing in it but bases and the giant meteoroid."""
    match = Match.start(GAME, seats, {}, QuickChance(Random(0)), edition)
    match.orders = [dict(PASSIVE) for _ in range(seats)]
    state = match.state
    for square, tile in state.tiles.items():
        if tile not in (Tile.BASE, Tile.GIANT):
            state.tiles[square] = Tile.ABANDONED
    state.kr = [kr] * seats
    return match


def put(match, side, square, *mechas, damage=0, roams=False):
    stack = [BY_NAME.get(mecha, mecha) for mecha in mechas]
    unit = city.place(match.state, side, at(square), stack, roams=roams)
    match.state.units[unit.id] = replace(unit, damage=damage, new=False)
    return unit.id


def begin(match, side=A):
    """Start the side's turn, without playing any answer that is forced."""
    state, dealer = match.state, Dealer(match.chance)
    state.to_play = [side, *(seat for seat in state.bases if seat > side)]
    turn.begin(state, dealer)
    turn.advance(state, dealer)
    return [event.text() for event in dealer.events]


def run_aliens(match):
    begin(match, ALIENS)
    play(match, asking(match)[0], None)


def asking(match):
    ((seat, decision),) = match.waiting.items()
    return seat, decision.name


def pick(match, unit):
    seat, question = asking(match)
    if question.startswith("Pick"):
        play(match, seat, unit)


def move(match, unit, square):
    pick(match, unit)
    return play(match, asking(match)[0], at(square))


def end_turn(match):
    """Do nothing more this turn."""
    seat, start = asking(match)[0], len(match.moves)
    if asking(match) == (seat, "MoveUnit"):
        play(match, seat, match.state.units[match.state.turn.chosen].square)
    if asking(match) == (seat, "PickUnit"):
        play(match, seat, Rest.STAY)
    if asking(match) == (seat, "Purchase"):
        play(match, seat, Other.END)
    return told(match.moves[start:])


def attack(attackers, defenders, square="d3", hand=(), damage=0, seats=2, edition=None, **orders):
    """A's stack has come two squares from the west to attack B, and is asked how."""
    match = table(seats, kr=4, edition=edition)
    target = at(square)
    unit = put(match, A, str(Square(target.x - 2, target.y)), *attackers)
    if defenders:
        put(match, B, square, *defenders, damage=damage)
    match.state.hands[B] = list(hand)
    match.orders[B] |= orders
    begin(match)
    move(match, unit, square)
    return match


def unordered(*arguments, **keywords):
    """An attack that A has launched on a defender who has given no orders."""
    match = attack(*arguments, **keywords)
    match.orders[B] = {}
    fight(match)
    return match


def fight(match, resolve=Resolve.TO_THE_END):
    return play(match, A, resolve)


def one_round(match, *faces):
    match.chance = dice(*faces)
    return fight(match, Resolve.ONE_ROUND)


def empty_piles(match, *indices):
    for index in indices:
        match.state.piles[index] = Pile(match.state.piles[index].weight, None, 0)


def standing(match, side):
    """Each square that the side holds, with the names of its mechas there."""
    squares = {}
    for unit in city.units_of(match.state, side):
        squares.setdefault(str(unit.square), []).extend(mecha.name for mecha in unit.mechas)
    return squares


def firers(story):
    return "".join(line.split()[3] for line in story if " fired " in line)


def invaded(seats=2):
    match = table(seats, kr=4)
    match.state.landing = Landing.EMPTY_PILES
    return match


def commanded():
    """C fell before the landing, and the aliens' turn comes once B's ends."""
    match = invaded(3)
    state = match.state
    del state.bases[C]
    state.fallen, state.commander = [C], C
    put(match, ALIENS, "c1", "Wall")
    put(match, ALIENS, "g5", "Wall")
    begin(match, B)
    state.to_play = [ALIENS]
    return match
