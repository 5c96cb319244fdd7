"""The mission shortcut of version 3, which tried only some roads. Records still hold it.

A record names only the journey's mission, so the way that is picked here must never change.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache, reduce
from typing import NamedTuple

from rules.engine import Dealer
from rules.magic.choices import TurnChoice
from rules.magic.components import COST, Components, Item, Mission, Place, Spell
from rules.magic.missions import next_stop, without
from rules.magic.routes import FIGHT, distances_in, routes
from rules.magic.spells import Attack, Enchant, Teleport, boosts, dice_needed, weakest
from rules.magic.state import State, View
from rules.magic.ways import Leg, follow


class Journey(TurnChoice, frozen=True):
    position: int

    def apply(self, state: State, dealer: Dealer) -> None:
        mission = state.missions[self.position]
        assert mission is not None
        follow(Wayfinder(state).best(mission).legs, state, dealer)


def journeys(state: State, version: int) -> list[Journey]:
    if version > 3 or not state.acting[1].dice:
        return []
    missions = Wayfinder(state).can_further(filter(None, state.missions))
    return [Journey(state.missions.index(mission)) for mission in missions]


class Way(NamedTuple):
    """Some legs, and where they leave the wizard."""

    legs: tuple[Leg, ...]
    place: Place
    retreat: Place | None
    lairs: frozenset[Place]
    dice: tuple[int, ...]
    flying: bool
    has_boots: bool
    begun: bool
    """The mission's cargo is in hand, or its monster is slain."""
    boost: int = 0


class Wayfinder:
    """For the acting wizard, as things stand."""

    def __init__(self, position: State | View) -> None:
        self._wizard, self._turn = position.acting
        self._components, self._monsters = position.components, position.monsters
        self._distances = distances_in(self._components)
        self._lairs = frozenset(self._monsters)
        self._boost = self._components.bonus(boosts(self._turn))
        self._has_boots = Item.BOOTS in self._wizard.items and not self._turn.boots_used

    def can_further(self, missions: Iterable[Mission]) -> list[Mission]:
        """Those with which the wizard can get any further. They must have a die."""
        wizard, turn = self._wizard, self._turn
        here, components = wizard.place, self._components
        if here in self._monsters and self._blows(here, turn.dice, self._boost):
            return list(missions)
        goals = {mission: next_stop(mission, wizard) for mission in missions}
        if wizard.retreat is None or turn.flying or self._flight():
            return [mission for mission, goal in goals.items() if goal != here]
        boots = components.bonuses[Item.BOOTS] if self._has_boots else 0
        reach = turn.dice[-1] + self._boost + boots
        return [
            mission
            for mission, goal in goals.items()
            if (stops := _stops(components, here, wizard.retreat, self._lairs, False, goal, FIGHT))
            and stops[0][0] <= reach
        ]

    def best(self, mission: Mission) -> Way:
        """The way that gets furthest, and of those the one that keeps the most and best dice."""
        return min(
            self._ways(mission),
            key=lambda way: (
                self._lag(mission, way),
                -len(way.dice),
                -sum(way.dice) - way.has_boots,
            ),
        )

    def _lag(self, mission: Mission, way: Way) -> tuple[bool, int]:
        return not way.begun, self._distances[_goal(mission, way)][way.place]

    def _ways(self, mission: Mission) -> Iterator[Way]:
        wizard, turn = self._wizard, self._turn
        start = Way(
            (),
            wizard.place,
            wizard.retreat,
            self._lairs,
            turn.dice,
            turn.flying,
            self._has_boots,
            mission in wizard.cargo,
            self._boost,
        )
        if turn.must_step:
            start = self._step(mission, start)
        ways = [start]
        if flight := self._flight():
            dice = without(turn.dice, flight.die)
            ways.append(start._replace(legs=(*start.legs, flight), dice=dice, flying=True, boost=0))
        for way in ways:
            yield way
            if way.dice:
                ways += self._teleports(mission, way)
                if way.place in way.lairs and (kill := self._kill(mission, way)):
                    ways.append(kill)

    def _teleports(self, mission: Mission, way: Way) -> Iterator[Way]:
        """A flier with a die to spare also tries the road that is shortest without its fights."""
        legs, place, retreat, lairs, dice, flying, has_boots, begun, boost = way
        components, goal = self._components, _goal(mission, way)
        boots = components.bonuses[Item.BOOTS] if has_boots else 0
        for fight in (FIGHT, 0) if flying and len(dice) > 1 else (FIGHT,):
            stops = _stops(components, place, retreat, lairs, flying, goal, fight)
            for leg, left in _longest_leaps(stops, dice, boost, boots):
                back = leg.via if leg.to in lairs else None
                shod = has_boots and not leg.in_boots
                laden = begun or self._picks_up(mission, leg.to)
                yield Way((*legs, leg), leg.to, back, lairs, left, flying, shod, laden)

    def _kill(self, mission: Mission, way: Way) -> Way | None:
        """The monster here slain, and the step on. After a hunt, that is left to the wizard."""
        blows = self._blows(way.place, way.dice, way.boost)
        if not blows:
            return None
        legs, dice = way.legs + blows, reduce(without, (blow.die for blow in blows), way.dice)
        lairs, begun = way.lairs - {way.place}, way.begun or way.place == mission.origin
        slain = Way(legs, way.place, None, lairs, dice, way.flying, way.has_boots, begun)
        return slain if _goal(mission, slain) == way.place else self._step(mission, slain)

    def _step(self, mission: Mission, way: Way) -> Way:
        legs, place, _, lairs, dice, flying, has_boots, begun, boost = way
        distance = self._distances[_goal(mission, way)]
        to = min(self._components.neighbours[place], key=distance.__getitem__)
        back, laden = place if to in lairs else None, begun or self._picks_up(mission, to)
        return Way((*legs, to), to, back, lairs, dice, flying, has_boots, laden, boost)

    def _blows(self, lair: Place, dice: tuple[int, ...], boost: int) -> tuple[Attack, ...]:
        """The weakest hits that slay the monster there, if any do."""
        monster = self._monsters[lair]
        needs = dice_needed(monster, self._wizard, self._components)
        school = min(needs, key=needs.__getitem__)
        if (first := weakest(dice, needs[school] - boost)) is None:
            return ()
        if not monster.tough or self._turn.wounded == lair:
            return (Attack(school, first),)
        second = weakest(without(dice, first), needs[school])
        return (Attack(school, first), Attack(school, second)) if second else ()

    def _flight(self) -> Enchant | None:
        """Fly, if the wizard can cast it and still move."""
        turn = self._turn
        if Spell.FLY not in self._wizard.spells or turn.flying or len(turn.dice) < 2:
            return None
        die = weakest(turn.dice, COST[Spell.FLY] - self._boost)
        return Enchant(Spell.FLY, die) if die else None

    def _picks_up(self, mission: Mission, place: Place) -> bool:
        return place == mission.origin and not self._components.needs_kill(mission)


def _goal(mission: Mission, way: Way) -> Place:
    return mission.destination if way.begun and mission.destination else mission.origin


_Stops = tuple[tuple[int, Place, Place], ...]
"""How many steps away each place is, and the place before it."""


@lru_cache(maxsize=8192)
def _stops(
    components: Components,
    start: Place,
    retreat: Place | None,
    lairs: frozenset[Place],
    flying: bool,
    goal: Place,
    fight: int,
) -> _Stops:
    """Places within one Teleport, each nearer to the goal than any before it."""
    distance = distances_in(components, fight)[goal]
    stops, nearest = [], distance[start]
    for (to, via), path in routes(components, start, retreat, lairs, flying).items():
        if distance[to] < nearest:
            nearest = distance[to]
            stops.append((len(path) - 1, to, via))
    return tuple(stops)


@lru_cache(maxsize=8192)
def _longest_leaps(
    stops: _Stops, dice: tuple[int, ...], boost: int, boots: int
) -> list[tuple[Teleport, tuple[int, ...]]]:
    """The last stop that each die reaches, with the Boots and without, and the dice then left."""
    leaps = {}
    for steps, to, via in stops:
        barefoot, booted = weakest(dice, steps - boost), weakest(dice, steps - boost - boots)
        if barefoot:
            leaps[barefoot, False] = Teleport(to, via, barefoot)
        if booted and booted != barefoot:
            leaps[booted, True] = Teleport(to, via, booted, in_boots=True)
    return [(leap, without(dice, leap.die)) for leap in leaps.values()]
