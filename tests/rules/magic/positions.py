"""Positions for the tests, and ways to play them."""

from rules.magic import GAME
from rules.magic.components import EDITIONS, Place, Spell
from rules.magic.play import EndTurn
from rules.magic.spells import Teleport
from rules.magic.state import Turn
from tests.rules.helpers import dice, new_match, offered, play

A, B, C = range(3)
FIRST_EDITION = EDITIONS[1]
MONSTER = {monster.name: monster for monster in FIRST_EDITION.monsters}
CARRY = {mission.cargo: mission for mission in FIRST_EDITION.missions if mission.cargo}
HUNT = {mission.origin: mission for mission in FIRST_EDITION.missions if not mission.cargo}


def graduated(seats=3, seed=0, **options):
    match = new_match(GAME, seats, seed, **options)
    for seat in range(seats):
        play(match, seat, (Spell.FIRE, Spell.FLY))
    return match


def turn_of_a(winds, at=Place.ACADEMY, monsters=None, missions=(), **wizard):
    """A acts, then C, then B. The rivals stand at the Glacier, and nothing else is on the map."""
    match = graduated()
    state = match.state
    state.monsters = dict(monsters or {})
    state.missions = [*missions, None, None, None][:3]
    state.winds = tuple(sorted(winds))
    state.chooser, state.queue = None, (C, B)
    state.turn = Turn(A, state.winds, (at,))
    for rival in state.wizards:
        rival.place = Place.GLACIER
    change(match, A, **{"place": at, "spells": (Spell.FIRE,), **wizard})
    return match


def change(match, seat, **fields):
    for name, value in fields.items():
        setattr(match.state.wizards[seat], name, value)


def options(match, kind):
    (seat,) = match.waiting
    return [choice for choice in offered(match, seat) if isinstance(choice, kind)]


def reach(match):
    return {teleport.to for teleport in options(match, Teleport)}


def go(match, place):
    """Teleport there by the first way offered."""
    (seat,) = match.waiting
    return play(match, seat, next(each for each in options(match, Teleport) if each.to == place))


def rolling(match, *faces):
    match.chance = dice(*faces)
    return match


def end_round(match):
    """Everyone who has yet to finish does nothing."""
    story, number = [], match.state.round
    while match.waiting and match.state.round == number:
        (seat,) = match.waiting
        story += play(match, seat, seat if match.state.chooser is not None else EndTurn())
    return story


def with_gold(*gold, **options):
    match = graduated(**options)
    for seat, coins in enumerate(gold):
        change(match, seat, gold=coins)
    return match


SILK, SILVER = CARRY["silk"], CARRY["silver"]


def meeting(rolls, at=Place.GLACIER, **wizard):
    """A, with 2 gold, has moved onto B, with 3."""
    match = turn_of_a([1, 1, 4], Place.QUARRY, missions=[SILK, SILVER], **{"gold": 2, **wizard})
    change(match, B, gold=3, place=at)
    go(match, at)
    return rolling(match, *rolls)


def label(match, choice):
    (seat,) = match.waiting
    return match.waiting[seat].label(match.view(seat), choice)
