"""The casual computer player: it guesses at the others' soldiers and answers the guesses."""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from rules.duchies.army import Switch, Vote
from rules.duchies.components import ARMY, SOLDIERS, SPACES, Orders, Seats, Space, Spaces, loot
from rules.duchies.soldiers import NameVictims
from rules.duchies.spreads import leaders, spreads
from rules.duchies.state import View, needed, old_wars, revealed, rivals
from rules.engine import Offer, Seat

GUESSES = 6
HABIT = 0.6
"""How often a rival is expected to repeat its last orders."""
SAFE_PURSE = 6
"""With this much gold in the average rival's purse, a thief expects to find some."""
LAND_IN_PEACE = 4.0
LAND_AT_WAR = 2.0
"""A land's worth in gold. At war it lasts only while a soldier stands guard."""

Armies = Sequence[Spaces]
"""Each rival's soldiers in the army."""


def casual(view: View, offer: Offer, rng: Random) -> Spaces | Seats:
    seat = offer.decision.seat
    others = rivals(view, seat)
    match offer.decision:
        case NameVictims():
            # Always picking the richest would send every computer after the same few coins.
            purses = [view.duchies[rival].gold ** 2 + 1 for rival in others]
            return tuple(rng.choices(others, purses)) * view.plan.count(Space.STEAL)
        case Vote():
            return (seat,) * len(revealed(view).orders[seat].army)
        case Switch():
            armies = [revealed(view).orders[rival].army for rival in others]
            switches: Sequence[Spaces] = offer.choices
            return max(switches, key=lambda own: _army_lead(view, own, armies))
        case _:
            return _best_orders(view, seat, rng)


def _best_orders(view: View, seat: Seat, rng: Random) -> Spaces:
    guesses = [[_guess(view, rival, rng) for rival in rivals(view, seat)] for _ in range(GUESSES)]
    army_leads = {
        own: sum(_army_lead(view, own, armies) for armies in guesses) / GUESSES
        for soldiers in range(SOLDIERS + 1)
        for own in spreads(ARMY, soldiers)
    }

    def lead(spaces: Spaces) -> float:
        return _home_lead(view, seat, spaces) + army_leads[Orders(spaces).army]

    return max(spreads(SPACES, SOLDIERS), key=lead)


def _guess(view: View, rival: Seat, rng: Random) -> Spaces:
    if view.reveal and rng.random() < HABIT:
        return view.reveal.orders[rival].army
    return Orders((rng.choice(SPACES),) * SOLDIERS).army


def _home_lead(view: View, seat: Seat, spaces: Spaces) -> float:
    """What the soldiers outside the army gain on the average rival."""
    purse = fmean(view.duchies[rival].gold for rival in rivals(view, seat))
    theft = min(1, purse / SAFE_PURSE) * view.seats / (view.seats - 1)
    lead = spaces.count(Space.FARM) + spaces.count(Space.STEAL) * theft
    if Space.GUARD in spaces and old_wars(view):
        lead += LAND_AT_WAR if view.duchies[seat].lands else 1
    return lead


def _army_lead(view: View, own: Spaces, armies: Armies) -> float:
    """What the army gains the seat on the average rival, if a die settles any tie."""
    army = sum(armies, own)
    if len(army) < needed(view):
        return 0
    leading = leaders(army)
    sizes = [len(each) for each in armies]
    lead = 0.0
    if Space.PILLAGE in leading:
        own_loot, *others = (
            loot(size, len(army), needed(view), shared=view.shared_loot)
            for size in (len(own), *sizes)
        )
        lead += own_loot - sum(others) / len(others)
    if Space.CONQUER in leading:
        land = LAND_AT_WAR if view.wars else LAND_IN_PEACE
        if len(own) > max(sizes):
            lead += land
        elif len(own) < max(sizes) and sizes.count(max(sizes)) == 1:
            lead -= land / len(sizes)
    return lead / len(leading)
