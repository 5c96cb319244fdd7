"""The casual computer player: it mines, takes fights that it should win, and guards its base."""

from collections.abc import Sequence
from random import Random

from rules.altania import aliens, cards, city, combat
from rules.altania.buying import Buy, Other, Purchase, top
from rules.altania.components import (
    ALIEN_DECK,
    CENTRE,
    EMPTY_PILES_FOR_LANDING,
    HOMES,
    RAIDING_STACK,
    ROUND_LIMIT,
    YIELD,
    Card,
    Mecha,
)
from rules.altania.fighting import Answer, Brace, Engage, HoldGround, PressOn, TakeHit
from rules.altania.forces import Force, firepower, force_at, force_of, force_with, hit_chance
from rules.altania.moving import MoveAlien, MoveUnit, Pick, PickAlien, PickUnit, Rest, chosen
from rules.altania.orders import FIRST_TO_LOSE
from rules.altania.pieces import ALIENS, Resolve, Unit
from rules.altania.state import View
from rules.engine import Offer, Seat
from rules.engine.squares import Square

GOOD_EDGE = 1.5
"""The edge at which a fight is worth starting, or a garrison is enough."""
POOR_EDGE = 0.6
"""The edge below which a fight is worth leaving."""
MINERS = 3
"""How many units it wants before it buys for strength."""
CARDS_HELD = 2

# What a square is worth, in Kr a turn.
GUARD_DUTY = 8.0
KILL = 1.5
BASE_KILL = 5.0
ALIEN_KILL = 6.0
STAYING = 0.3
STEP = 0.1

_LANDING_PARTY = force_of(Unit(0, ALIENS, CENTRE, ALIEN_DECK[:RAIDING_STACK]))


def casual(view: View, offer: Offer, rng: Random) -> object:
    seat, choices = offer.decision.seat, offer.choices
    match offer.decision:
        case PickAlien():
            return Rest.ALGORITHM
        case MoveAlien():
            return aliens.destination(view, chosen(view))
        case PickUnit():
            return _pick_unit(_Survey(view, seat), choices)
        case MoveUnit():
            return _move_unit(_Survey(view, seat), choices)
        case Purchase():
            return _buy(_Survey(view, seat), choices, rng)
        case Engage():
            return Card.OVERCHARGE if Card.OVERCHARGE in choices else Resolve.UNTIL_DANGER
        case Brace():
            return choices[-1]
        case TakeHit():
            return _take_hit(choices)
        case PressOn():
            return choices[-1] if _losing(view, seat) else Resolve.ONE_ROUND
        case HoldGround():
            at_home = combat.current(view).square == HOMES[seat]
            return choices[-1] if _losing(view, seat) and not at_home else None
    return choices[0]


def edge(ours: Force, theirs: Force) -> float:
    """How many times longer we should last than they do."""
    return (ours.hits_left * hit_chance(ours, theirs)) / (
        theirs.hits_left * max(hit_chance(theirs, ours), 0.05)
    )


class _Survey:
    """How the city looks to one seat."""

    def __init__(self, view: View, seat: Seat) -> None:
        self.view, self.seat, self.home = view, seat, HOMES[seat]
        self.units = city.units_of(view, seat)
        self.enemies = city.enemies(view, seat)
        self.threats = self._threats()
        self.exposed = not self._holds(force_at(view, seat, self.home))

    def best_square(self, unit: Unit, squares: Sequence[Square]) -> Square:
        friends = {each.square for each in self.units if each is not unit}
        on_guard = self._needed_at_home(unit)

        def worth(square: Square) -> float:
            if square in self.enemies:
                gain = self._spoils(unit, square)
            elif square in friends or square == self.home:
                gain = 0
            else:
                gain = YIELD[self.view.tiles[square]]
            if on_guard:
                return gain + GUARD_DUTY * (
                    (square == self.home) - city.distance(square, self.home)
                )
            return gain + STAYING * (square == unit.square) - STEP * city.distance(square, CENTRE)

        return max(squares, key=worth)

    def _threats(self) -> list[Force]:
        """What may soon attack the base."""
        view = self.view
        near = [
            force_of(unit)
            for unit in view.units.values()
            if unit.side != self.seat
            and city.distance(unit.square, self.home)
            <= unit.speed * (2 if unit.side == ALIENS else 1)
        ]
        cards_to_go = sum(sorted(pile.size for pile in view.piles)[:EMPTY_PILES_FOR_LANDING])
        imminent = cards_to_go <= len(view.bases) + 1 or view.round >= ROUND_LIMIT - 1
        return [*near, _LANDING_PARTY] if imminent and not view.landing else near

    def _holds(self, garrison: Force) -> bool:
        return all(edge(threat, garrison) < 1 / GOOD_EDGE for threat in self.threats)

    def _needed_at_home(self, unit: Unit) -> bool:
        if unit.square != self.home:
            room = city.room_at(self.view, self.seat, self.home)
            return self.exposed and len(unit.mechas) <= room and firepower(unit.mechas[0]) > 0
        if not self.threats:
            return False
        others = [each for each in self.units if each.square == self.home and each is not unit]
        return not self._holds(force_with(self.view, self.seat, self.home, others))

    def _spoils(self, unit: Unit, square: Square) -> float:
        view, foe = self.view, self.enemies[square]
        if edge(force_at(view, self.seat, square, unit), force_at(view, foe, square)) < GOOD_EDGE:
            return -GUARD_DUTY * 2
        if foe == ALIENS:
            return ALIEN_KILL
        if square != HOMES[foe]:
            return YIELD[view.tiles[square]] + KILL
        # Felling the last rival would bring the aliens while the army is away.
        return BASE_KILL if view.landing or len(view.bases) > 2 else -GUARD_DUTY * 2


def _pick_unit(survey: _Survey, choices: Sequence[Pick]) -> Pick:
    view = survey.view
    for choice in choices:
        if isinstance(choice, cards.Play):
            return choice
    units = [view.units[choice] for choice in choices if isinstance(choice, int)]
    for unit in sorted(units, key=lambda unit: -sum(map(firepower, unit.mechas))):
        squares = [unit.square, *(path[-1] for path in city.paths(view, unit))]
        if survey.best_square(unit, squares) != unit.square:
            return unit.id
    return Rest.STAY


def _move_unit(survey: _Survey, choices: Sequence[Square | Card]) -> Square | Card:
    unit = chosen(survey.view)
    best = survey.best_square(unit, [choice for choice in choices if isinstance(choice, Square)])
    falls_short = best != unit.square and YIELD[survey.view.tiles[best]] <= 1
    return Card.OVERDRIVE if falls_short and Card.OVERDRIVE in choices else best


def _buy(survey: _Survey, choices: Sequence[Buy], rng: Random) -> Buy:
    view = survey.view
    for choice in choices:
        if isinstance(choice, cards.Play):
            return choice
    piles = [choice for choice in choices if isinstance(choice, int)]
    rng.shuffle(piles)
    if view.landing and not survey.exposed:
        return Other.END
    if piles and len(survey.units) < MINERS and not survey.exposed:
        return min(piles, key=lambda pile: top(view, pile).price)
    if piles:
        return max(piles, key=lambda pile: _might(top(view, pile)))
    return Other.CARD if Other.CARD in choices and len(view.hand) < CARDS_HELD else Other.END


def _might(mecha: Mecha) -> float:
    return firepower(mecha) + mecha.health + len(mecha.defences)


def _take_hit(choices: Sequence[Answer]) -> Answer:
    if Card.DEFLECTOR in choices:
        return Card.DEFLECTOR
    mechas = [choice for choice in choices if isinstance(choice, Mecha)]
    return min(mechas, key=FIRST_TO_LOSE["weakest"], default=None)


def _losing(view: View, seat: Seat) -> bool:
    battle = combat.current(view)
    theirs = force_at(view, battle.foe(seat), battle.square)
    return edge(force_at(view, seat, battle.square), theirs) < POOR_EDGE
