"""What things are worth to the computer player, in gold."""

from rules.engine import Seat
from rules.magic.components import (
    FOCUS,
    PRICE,
    SCHOOLS,
    Item,
    Mission,
    Path,
    Place,
    Spell,
    Ware,
)
from rules.magic.duels import Loot, odds, spoils
from rules.magic.missions import next_stop
from rules.magic.routes import FIGHT, Distances, distances_in
from rules.magic.shops import for_sale
from rules.magic.state import State, Wizard

STOP = 2
"""Stopping for cargo, which wastes the rest of a die, counts as this many steps."""
PATIENCE = 0.9
"""The share of a reward that is left for each step still to go."""
HOPE = 0.7
"""The share of a reward that counts before it is paid."""
OUTRUN = 0.5
"""The share of that which is left when a rival is nearer."""
SIDELINE = 0.35
"""The share that counts for every mission but the best."""
LOST_TURN = 0.8
WORTH_A_DUEL = 0.2
WORTH_A_DETOUR = 0.4
SHIELD_UP = 0.03
ROUND_TRIP = 0.3
"""The cost of ending a turn where it began. Cargo, gold or a good duel outweighs it."""
CENTRAL = 0.01
"""For each step nearer the Academy, from where new missions are easiest to reach."""

USEFULNESS: dict[Ware, float] = {
    Spell.FLY: 1.5,
    Spell.SHIELD: 0.8,
    Spell.LUCK: 0.5,
    Item.BOOTS: 1.8,
    Item.STAFF: 1.5,
    Item.CHARM: 0.9,
    Item.GALE: 1.1,
}
"""With the whole game to come."""
SECOND_SCHOOL = 1.1
OWN_FOCUS = 1.6
LONG_GAME = 9
"""With this many missions to come, or more, a purchase has its full worth."""


def is_round_trip(path: Path) -> bool:
    return len(path) > 1 and path[0] == path[-1]


def steps_left(mission: Mission, wizard: Wizard, distances: Distances) -> int:
    steps = distances[next_stop(mission, wizard)][wizard.place]
    if mission in wizard.cargo:
        return steps
    if mission.destination is None:
        return steps + FIGHT
    return steps + STOP + distances[mission.destination][mission.origin]


class Appraisal:
    """One seat's opinions, formed once for each choice."""

    def __init__(self, state: State, seat: Seat) -> None:
        self.seat = seat
        self._components = state.components
        self.distances = distances_in(self._components)
        self._wizard = state.wizards[seat]
        self._rivals = [rival for rival in state.wizards if rival is not self._wizard]
        self._rivals_best = {
            mission: min(steps_left(mission, rival, self.distances) for rival in self._rivals)
            for mission in filter(None, state.missions)
        }
        self._spite = 1 / len(self._rivals)
        self._future = min(1, state.missions_to_come / LONG_GAME)

    def position(self, state: State) -> float:
        """The worth of ending the turn here."""
        wizard = state.wizards[self.seat]
        hopes = [self._hope(mission, wizard) for mission in state.missions if mission]
        worth = wizard.gold + SIDELINE * sum(hopes) + (1 - SIDELINE) * max(hopes, default=0)
        if wizard.items != self._wizard.items or wizard.spells != self._wizard.spells:
            worth += self._kit(wizard) - self._kit(self._wizard)
        from_academy = self.distances[Place.ACADEMY][wizard.place]
        if wizard.shielded and state.queue:
            worth += SHIELD_UP
        if state.turn and is_round_trip(state.turn.path):
            worth -= ROUND_TRIP
        return worth - CENTRAL * from_academy

    def bargain(self, state: State, place: Place) -> Ware | None:
        """The best thing on sale there, if any is worth its price."""
        best = max(for_sale(state, place), key=self._ware, default=None)
        return best if best and self._ware(best) > PRICE else None

    def lures(self, state: State) -> list[Place]:
        """The places worth a visit for the sake of a duel or a purchase."""
        wizard, turn = state.acting
        victims = [
            rival.place
            for seat, rival in enumerate(state.wizards)
            if seat != self.seat
            and seat not in turn.challenged
            and self.duel(wizard, rival) > WORTH_A_DETOUR
        ]
        return [*victims, Place.MARKETPLACE] if self.bargain(state, Place.MARKETPLACE) else victims

    def duel(self, wizard: Wizard, rival: Wizard) -> float:
        win, lose = odds(wizard, rival, self._components)
        gain = max(map(self.loot, spoils(wizard, rival)), default=0) + self._spite * _stake(rival)
        loss = max(map(self.loot, spoils(rival, wizard)), default=0) + _stake(wizard)
        return win * gain - lose * loss

    def loot(self, loot: Loot | None) -> float:
        if isinstance(loot, Mission):
            assert loot.destination
            return loot.gold * PATIENCE ** self.distances[loot.destination][self._wizard.place]
        return self._ware(loot) if isinstance(loot, Item) else 1 + self._spite if loot else 0

    def _hope(self, mission: Mission, wizard: Wizard) -> float:
        steps = steps_left(mission, wizard, self.distances)
        share = HOPE * PATIENCE**steps
        return mission.gold * (share * OUTRUN if steps > self._rivals_best[mission] else share)

    def _kit(self, wizard: Wizard) -> float:
        return sum(map(self._ware, wizard.spells)) + sum(map(self._ware, wizard.items))

    def _ware(self, ware: Ware) -> float:
        spells = self._wizard.spells
        if ware is Item.CHARM and self._wizard.dazed:
            return LOST_TURN + USEFULNESS[ware] * self._future
        if ware in USEFULNESS:
            return USEFULNESS[ware] * self._future
        if ware in SCHOOLS:
            schools = sum(spell in SCHOOLS for spell in spells)
            return SECOND_SCHOOL / schools * self._future
        suits_a_spell = any(FOCUS.get(spell) is ware for spell in spells)
        return OWN_FOCUS * self._future if suits_a_spell else 0


def _stake(wizard: Wizard) -> float:
    """What losing a turn would cost."""
    return 0 if wizard.dazed else LOST_TURN
