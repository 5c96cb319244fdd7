"""The way that a quest takes: which spells bring a wizard furthest with a mission.

Every order of casting and every road is tried, but the Gale is left in its bottle. A record holds
only the quest's mission, so a change to the way that is picked is a change of rule.
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache, reduce
from typing import NamedTuple

from rules.engine import Dealer
from rules.magic.components import COST, Components, Item, Mission, Monster, Place, Spell
from rules.magic.missions import without
from rules.magic.routes import FIGHT, distances_in
from rules.magic.spells import (
    Attack,
    Enchant,
    Teleport,
    boosts,
    dice_needed,
    step_on,
    teleports_from,
    weakest,
)
from rules.magic.state import State, View, Wizard

Leg = Teleport | Attack | Enchant | Place
"""A spell, or the step after a kill."""

Lag = tuple[bool, int]
"""What is left of a mission: whether it has yet to be begun, and the steps to its next stop."""
_DONE: Lag = (False, 0)


class Stand(NamedTuple):
    """Where some legs leave the wizard."""

    place: Place
    retreat: Place | None
    lairs: frozenset[Place]
    dice: tuple[int, ...]
    flying: bool
    has_boots: bool
    begun: bool
    """The mission's cargo is in hand, or its monster is slain."""
    boost: int = 0
    must_step: bool = False


class Way(NamedTuple):
    legs: tuple[Leg, ...]
    end: Stand


class Wayfinder(NamedTuple):
    """One mission, and all that bears on how far the acting wizard can get with it."""

    components: Components
    mission: Mission
    start: Stand
    monsters: tuple[tuple[Place, Monster], ...]
    wounded: Place | None
    spells: tuple[Spell, ...]
    items: tuple[Item, ...]

    @classmethod
    def of(cls, position: State | View, mission: Mission) -> "Wayfinder":
        (wizard, turn), components = position.acting, position.components
        start = Stand(
            wizard.place,
            wizard.retreat,
            frozenset(position.monsters),
            turn.dice,
            turn.flying,
            Item.BOOTS in wizard.items and not turn.boots_used,
            mission in wizard.cargo,
            components.bonus(boosts(turn)),
            turn.must_step,
        )
        monsters = tuple(position.monsters.items())
        return cls(components, mission, start, monsters, turn.wounded, wizard.spells, wizard.items)

    def best(self) -> Way:
        """The way that gets furthest, and of those the one that keeps the most and best dice."""
        return _best(self)

    def can_further(self) -> bool:
        lag = self.lag(self.start)
        return any(self.may_stop(end) and self.lag(end) < lag for _, end in self.ways())

    def may_stop(self, stand: Stand) -> bool:
        """After a hunt, the free step is left to the wizard."""
        return not stand.must_step or self.lag(stand) == _DONE

    def goal(self, stand: Stand) -> Place:
        origin, destination, _, _ = self.mission
        return destination if stand.begun and destination else origin

    def lag(self, stand: Stand) -> Lag:
        steps = _steps(self.components, self.goal(stand))
        return not stand.begun, steps[stand.place, stand.retreat]

    def ways(self) -> Iterator[Way]:
        """One to each stand that can be reached, by the legs that gain ground soonest."""
        ways, seen = [Way((), self.start)], {self.start}
        most_dice = 0
        yield ways[0]
        for legs, stand in ways:
            if len(stand.dice) + stand.must_step <= most_dice or self.lag(stand) == _DONE:
                continue
            for more, end in sorted(self._onward(stand), key=lambda onward: self.lag(onward[1])):
                if end not in seen:
                    seen.add(end)
                    ways.append(way := Way(legs + more, end))
                    if self.lag(end) == _DONE:
                        most_dice = max(most_dice, len(end.dice))
                    yield way

    def _onward(self, stand: Stand) -> Iterator[tuple[tuple[Leg, ...], Stand]]:
        place, retreat, lairs, dice, flying, has_boots, begun, boost, must_step = stand
        components, origin = self.components, self.mission.origin
        cargo_at = None if components.needs_kill(self.mission) else origin
        if must_step:
            for to in components.neighbours[place]:
                back, laden = place if to in lairs else None, begun or to == cargo_at
                yield (to,), Stand(to, back, lairs, dice, flying, has_boots, laden, boost)
            return
        if place in lairs and (blows := self._blows(stand)):
            left = reduce(without, (blow.die for blow in blows), dice)
            cleared, won = lairs - {place}, begun or place == origin
            yield blows, Stand(place, None, cleared, left, flying, has_boots, won, must_step=True)
        reach = components, place, retreat, lairs, flying, dice, boost, has_boots
        for leap in teleports_from(*reach) if dice[1:] else _last_leap(self.goal(stand), reach):
            to, left = leap.to, without(dice, leap.die)
            back, laden = leap.via if to in lairs else None, begun or to == cargo_at
            shod = has_boots and not leap.in_boots
            yield (leap,), Stand(to, back, lairs, left, flying, shod, laden)
        for spell in (Spell.FLY, Spell.LUCK) if dice[1:] else ():
            if spell in self.spells and (die := weakest(dice, COST[spell] - boost)):
                luck = components.bonuses[spell] if spell is Spell.LUCK else 0
                left, aloft = without(dice, die), flying or spell is Spell.FLY
                if luck or not flying:
                    cast = Stand(place, retreat, lairs, left, aloft, has_boots, begun, luck)
                    yield (Enchant(spell, die),), cast

    def _blows(self, stand: Stand) -> tuple[Attack, ...]:
        """The weakest hits that slay the monster there, if any do."""
        monster = dict(self.monsters)[stand.place]
        needs = dice_needed(monster, Wizard(spells=self.spells, items=self.items), self.components)
        school = min(needs, key=needs.__getitem__)
        if (first := weakest(stand.dice, needs[school] - stand.boost)) is None:
            return ()
        if not monster.tough or self.wounded == stand.place:
            return (Attack(school, first),)
        second = weakest(without(stand.dice, first), needs[school])
        return (Attack(school, first), Attack(school, second)) if second else ()


def follow(legs: Iterable[Leg], state: State, dealer: Dealer) -> None:
    for leg in legs:
        if isinstance(leg, Place):
            step_on(state, leg, dealer)
        else:
            leg.apply(state, dealer)


@lru_cache(maxsize=1024)
def _best(finder: Wayfinder) -> Way:
    def merit(way: Way) -> tuple[Lag, int, int]:
        end = way.end
        return finder.lag(end), -len(end.dice), -sum(end.dice) - end.has_boots

    return min((way for way in finder.ways() if finder.may_stop(way.end)), key=merit)


@cache
def _steps(components: Components, goal: Place) -> dict[tuple[Place, Place | None], int]:
    """By place and retreat. With no retreat, no monster holds the wizard there, now or later."""
    distance, steps = distances_in(components)[goal], dict[tuple[Place, Place | None], int]()
    for place in components.places:
        fight = FIGHT if place in components.encounters and place != goal else 0
        steps[place, None] = distance[place] - fight
        for retreat in components.neighbours[place]:
            steps[place, retreat] = min(distance[place], 1 + distance[retreat])
    return steps


_Reach = tuple[Components, Place, Place | None, frozenset[Place], bool, tuple[int, ...], int, bool]


@lru_cache(maxsize=8192)
def _last_leap(goal: Place, reach: _Reach) -> list[Teleport]:
    """With one die left, only the Teleport that ends nearest to the goal matters."""
    components, _, _, lairs, *_ = reach
    steps = _steps(components, goal)

    def merit(leap: Teleport) -> tuple[int, bool]:
        return steps[leap.to, leap.via if leap.to in lairs else None], leap.in_boots

    return sorted(teleports_from(*reach), key=merit)[:1]
