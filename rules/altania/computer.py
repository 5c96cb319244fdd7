"""The casual computer player.

It spreads out to mine, saves for ever heavier mechas, takes fights that it should win, and calls
units home only while its base is in danger.
"""

from collections.abc import Sequence
from functools import cache
from math import ceil
from random import Random

from rules.altania import aliens, city, combat, developments
from rules.altania.combat_decisions import Answer, Brace, Engage, HoldGround, PressOn, TakeHit
from rules.altania.components import (
    CENTRE,
    CITY,
    CITY_SIZE,
    EDITIONS,
    EMPTY_PILES_FOR_LANDING,
    RAIDING_STACK,
    ROUND_LIMIT,
    Card,
    Mecha,
    Weight,
)
from rules.altania.defence_plan import Defend
from rules.altania.forces import Force, firepower, force_at, force_of, force_with, hit_chance
from rules.altania.movement_decisions import (
    Destination,
    MoveAlien,
    MoveUnit,
    Pick,
    PickAlien,
    PickUnit,
    Rest,
    chosen,
)
from rules.altania.orders import CASUALTY, DEFLECTOR, FIRST_TO_LOSE, OPENING, RETREAT
from rules.altania.purchase_decisions import Buy, Other, Purchase, affordable, top
from rules.altania.shortcuts import Finish, Send
from rules.altania.state import Loss, Plan, Resolve, Stance, View
from rules.altania.units import ALIENS, Side, Unit
from rules.engine import Offer, Seat, Square, distance

ORDERS = {RETREAT.id: "never", CASUALTY.id: "cheapest", OPENING.id: "both", DEFLECTOR.id: "loss"}
"""They settle its defence at once, where the defaults would stop every battle to ask."""

GOOD_EDGE = 2.0
"""The edge at which a fight with a rival is worth starting."""
SAFE_EDGE = 1.2
"""The edge that is enough against aliens."""
POOR_EDGE = 0.6
"""The edge below which a fight is worth leaving."""
WORTH_SAVING = 15
"""The price of a defender that retreats from such a fight. A cheaper one holds its mine."""

ARMY_FOR = {Weight.LIGHT: 0, Weight.MEDIUM: 3, Weight.HEAVY: 5}
"""With this many mechas, it saves for that weight and buys nothing lighter."""
CARDS_HELD = 2
CARD_WHIM = 0.15
"""The chance that it dips into its savings for a development card."""
LANDING_IS_NEAR = 2
"""With the landing this many purchases away, it calls miners home."""

# What a square is worth, in Kr a turn.
KILL = 4.0
BASE_KILL = 1.0
ALIEN_KILL = 6.0
JOINING = 0.9
STAYING = 0.3
STEP = 0.1

# What is left of that worth within a stronger rival's reach, and for each turn's delay.
RISK = 0.7
DELAY = 0.55


def casual(view: View, offer: Offer, rng: Random) -> object:
    seat, choices = offer.decision.seat, offer.choices
    match offer.decision:
        case PickAlien():
            return Rest.ALGORITHM
        case MoveAlien():
            return aliens.destination(view, chosen(view))
        case PickUnit():
            return _pick_unit(_Survey(view, seat), choices, rng)
        case MoveUnit():
            return _move_unit(_Survey(view, seat), choices, rng)
        case Purchase():
            return _buy(_Survey(view, seat), choices, rng)
        case Engage():
            wishes = (Card.OVERCHARGE, Resolve.UNTIL_DANGER, Resolve.ONE_ROUND)
            return next(wish for wish in wishes if wish in choices)
        case Defend():
            return _plan(view, seat, [plan for plan in choices if plan])
        case Brace():
            return choices[-1]
        case TakeHit():
            return _take_hit(choices)
        case PressOn():
            return choices[-1] if _losing(view, seat) else Resolve.ONE_ROUND
        case HoldGround():
            at_home = combat.current(view).square == view.components.homes[seat]
            return choices[-1] if _losing(view, seat) and not at_home else None
    return choices[0]


def edge(ours: Force, theirs: Force) -> float:
    """How many times longer we should last than they do."""
    return (ours.hits_left * hit_chance(ours, theirs)) / (
        theirs.hits_left * max(hit_chance(theirs, ours), 0.05)
    )


@cache
def landing_party(edition: int) -> Force:
    """A typical stack of those that land on a base."""
    return force_of(Unit(0, ALIENS, CENTRE, EDITIONS[edition].alien_deck[:RAIDING_STACK]))


class _Survey:
    """How the city looks to one seat."""

    def __init__(self, view: View, seat: Seat) -> None:
        self.view, self.seat, self.home = view, seat, view.components.homes[seat]
        self.units = city.units_of(view, seat)
        self.garrison = city.units_at(view, seat, self.home)
        self.enemies = city.enemies(view, seat)
        self.defenders = {
            square: force_at(view, foe, square) for square, foe in self.enemies.items()
        }
        self.threats = self._threats()
        self.exposed = not self.holds(self.garrison, LANDING_IS_NEAR)

    def best_square(self, unit: Unit, squares: Sequence[Square]) -> Square:
        """The best of those that bring the unit to its goal soonest."""
        worth, turns = self._worths(unit), _turns_from(unit.square, unit.speed)

        def prospect(square: Square) -> float:
            return worth[square] * DELAY ** max(turns[square] - 1, 0)

        goal = self.home if self._needed_at_home(unit) else max(worth, key=prospect)
        if goal in squares:
            return goal
        return min(
            (square for square in squares if square in worth),
            key=lambda square: (_turns(unit, square, goal), -worth[square]),
        )

    def holds(self, garrison: Sequence[Unit], foresight: int) -> bool:
        """Whether these units would save the base, looking that many purchases ahead."""
        ours = force_with(self.view, self.seat, self.home, garrison)
        if (
            _landing_within(self.view, foresight)
            and edge(landing_party(self.view.edition), ours) >= 1 / SAFE_EDGE
        ):
            return False
        return all(edge(threat, ours) < bearable for threat, bearable in self.threats)

    def _threats(self) -> list[tuple[Force, float]]:
        """Units that may attack the base, each with the most edge that it can be allowed."""
        threats: list[tuple[Force, float]] = []
        for unit in self.view.units.values():
            if unit.side == ALIENS:
                threats.append((force_of(unit), 1 / SAFE_EDGE))
            elif unit.side != self.seat and _turns(unit, unit.square, self.home) <= 1:
                threats.append((force_of(unit), GOOD_EDGE))
        return threats

    def _needed_at_home(self, unit: Unit) -> bool:
        if unit.square == self.home:
            others = [each for each in self.garrison if each is not unit]
            # Each rival may well buy once before the unit could come back.
            rivals = len(self.view.bases) - 1
            return not self.holds(others, max(LANDING_IS_NEAR, rivals))
        room = city.room_at(self.view, self.seat, self.home)
        in_time = _turns(unit, unit.square, self.home) <= 1 or self.view.landing is not None
        return self.exposed and len(unit.mechas) <= room and in_time

    def _worths(self, unit: Unit) -> dict[Square, float]:
        """What each square is worth to the unit, leaving out those where it should not stop."""
        view = self.view
        yields = view.components.yields
        worth: dict[Square, float] = {square: yields[tile] for square, tile in view.tiles.items()}
        for square in self._perils(unit):
            worth[square] *= RISK
        worth[self.home] = 0
        if _landing_within(view, LANDING_IS_NEAR):
            # The biggest alien stack is about to land there.
            worth[CENTRE] = -KILL
        for friend in self.units:
            if friend is not unit and friend.square != self.home:
                worth[friend.square] = JOINING
        for square, foe in self.enemies.items():
            if spoils := self._spoils(unit, square, foe):
                worth[square] += spoils
            else:
                del worth[square]
        for square in city.overfull(view, unit):
            if square != unit.square:
                worth.pop(square, None)
        worth[unit.square] += STAYING
        steps = _turns_from(self.home, 1)
        return {square: gain + STEP * (CITY_SIZE - steps[square]) for square, gain in worth.items()}

    def _perils(self, unit: Unit) -> set[Square]:
        """Where a stronger rival could fall on the unit next turn."""
        ours = force_of(unit)
        return {
            square
            for enemy in self.view.units.values()
            if enemy.side not in (self.seat, ALIENS) and edge(force_of(enemy), ours) >= GOOD_EDGE
            for square in city.within(enemy.speed, enemy.square)
        }

    def _spoils(self, unit: Unit, square: Square, foe: Side) -> float:
        """What an attack is worth beyond the ground, or 0 if it is unwise."""
        view = self.view
        if view.landing and foe != ALIENS:
            return 0
        enough = SAFE_EDGE if foe == ALIENS else GOOD_EDGE
        if edge(force_of(unit), self.defenders[square]) < enough:
            return 0
        if foe == ALIENS:
            return ALIEN_KILL
        if square != view.components.homes[foe]:
            return KILL
        # Felling the last rival would bring the aliens while the army is away.
        return BASE_KILL if len(view.bases) > 2 else 0


def _turns(unit: Unit, start: Square, end: Square) -> int:
    return _turns_from(start, unit.speed)[end]


@cache
def _turns_from(start: Square, speed: int) -> dict[Square, int]:
    return {end: ceil(distance(start, end) / speed) for end in CITY}


def _lowest_piles(view: View) -> list[int]:
    """Those whose emptying would bring the aliens soonest."""
    piles = sorted(range(len(view.piles)), key=lambda pile: view.piles[pile].size)
    return piles[:EMPTY_PILES_FOR_LANDING]


def _landing_within(view: View, purchases: int) -> bool:
    to_go = sum(view.piles[pile].size for pile in _lowest_piles(view))
    return not view.landing and (to_go <= purchases or view.round >= ROUND_LIMIT - 1)


def _pick_unit(survey: _Survey, choices: Sequence[Pick], rng: Random) -> Pick:
    view = survey.view
    for choice in choices:
        if isinstance(choice, developments.Play):
            return choice
    units = [view.units[choice] for choice in choices if isinstance(choice, int)]
    for unit in sorted(units, key=lambda unit: -sum(map(firepower, unit.mechas))):
        squares = [unit.square, *(path[-1] for path in city.paths(view, unit))]
        if (best := survey.best_square(unit, squares)) != unit.square:
            send, may_boost = Send(unit.id, best), Card.OVERDRIVE in view.hand
            return send if send in choices and not (may_boost and _is_poor(view, best)) else unit.id
    return _finish(survey, choices, rng) or Rest.STAY


def _move_unit(survey: _Survey, choices: Sequence[Destination], rng: Random) -> Destination:
    unit = chosen(survey.view)
    best = survey.best_square(unit, [choice for choice in choices if isinstance(choice, Square)])
    if best == unit.square:
        return _finish(survey, choices, rng) or best
    return Card.OVERDRIVE if Card.OVERDRIVE in choices and _is_poor(survey.view, best) else best


def _is_poor(view: View, square: Square) -> bool:
    return view.components.yields[view.tiles[square]] <= 1


def _finish(survey: _Survey, choices: Sequence[object], rng: Random) -> Finish | None:
    """What it would do at the market, if the market is among the choices."""
    view, buys = survey.view, [choice.buy for choice in choices if isinstance(choice, Finish)]
    if len(buys) <= len(affordable(view, survey.seat)):
        return None
    buy = _buy(survey, buys, rng)
    return Finish(buy) if isinstance(buy, int | Other) else None


def _buy(survey: _Survey, choices: Sequence[Buy], rng: Random) -> Buy:
    view = survey.view
    for choice in choices:
        if isinstance(choice, developments.Play):
            return choice
    piles = [choice for choice in choices if isinstance(choice, int)]
    rng.shuffle(piles)
    wanted = _weight_wanted(survey)
    if not survey.exposed:
        if view.landing:
            return Other.END
        last = [pile for pile in _lowest_piles(view) if pile in piles]
        if last and _landing_within(view, LANDING_IS_NEAR):
            # Its own base is ready, and its rivals' may not be.
            return last[0]
        piles = [pile for pile in piles if ARMY_FOR[view.piles[pile].weight] >= ARMY_FOR[wanted]]
        if piles and wanted is Weight.LIGHT:
            return min(piles, key=lambda pile: (top(view, pile).price, -_might(top(view, pile))))
    if piles:
        return max(piles, key=lambda pile: _might(top(view, pile)))
    has_miners = wanted is not Weight.LIGHT
    wants_card = has_miners and len(view.hand) < CARDS_HELD and rng.random() < CARD_WHIM
    return Other.CARD if wants_card and Other.CARD in choices else Other.END


def _weight_wanted(survey: _Survey) -> Weight:
    army = sum(len(unit.mechas) for unit in survey.units)
    return next(weight for weight in reversed(Weight) if army >= ARMY_FOR[weight])


def _might(mecha: Mecha) -> float:
    return firepower(mecha) + mecha.health + len(mecha.defences)


def _plan(view: View, seat: Seat, plans: Sequence[Plan]) -> Plan:
    unit = combat.fighter(view, seat)
    dear = unit is not None and sum(mecha.price for mecha in unit.mechas) >= WORTH_SAVING
    stance = Stance.NEVER
    if dear and _losing(view, seat):
        in_time = any(plan.stance is Stance.DANGER for plan in plans)
        stance = Stance.DANGER if in_time else Stance.ALWAYS
    return max(plans, key=lambda plan: (plan.stance is stance, len(plan.cards)))


def _take_hit(choices: Sequence[Answer]) -> Answer:
    if Card.DEFLECTOR in choices:
        return Card.DEFLECTOR
    mechas = [choice for choice in choices if isinstance(choice, Mecha)]
    return min(mechas, key=FIRST_TO_LOSE[Loss.WEAKEST], default=None)


def _losing(view: View, seat: Seat) -> bool:
    battle = combat.current(view)
    theirs = force_at(view, battle.foe(seat), battle.square)
    return edge(force_at(view, seat, battle.square), theirs) < POOR_EDGE
