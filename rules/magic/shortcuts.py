"""Choices that stand for several others, so that a turn takes few taps.

Each does only what the wizard could do one choice at a time, and is told in the same words.
"""

from collections.abc import Sequence
from random import Random

from rules.engine import Dealer, Label, QuickChance, Seat, listed
from rules.magic.choices import LONGEST_DETAIL, TurnChoice, detail
from rules.magic.components import Item, Mission, Place, Ware
from rules.magic.duels import Challenge
from rules.magic.shops import Buy, for_sale
from rules.magic.spells import Enchant, Teleport, company_at, teleports, what_slays
from rules.magic.state import State, View, imagine, view_of
from rules.magic.ways import Leg, Stand, Way, Wayfinder, follow

_UNUSED = Random(0)
"""No leg of a way rolls or draws."""


class Quest(TurnChoice, frozen=True):
    """As much of a mission as the dice allow."""

    position: int

    def label(self, view: View) -> Label:
        mission, (legs, end) = self._plan(view)
        spent = sorted(leg.die for leg in legs if not isinstance(leg, Place))
        cast = [leg.spell for leg in legs if isinstance(leg, Enchant)]
        cost = f"Spend {listed(spent)}" if spent else "Spend no die"
        cost += f", with {listed(cast)}" if cast else ""
        path = _after(view, legs).acting[1].path[len(view.acting[1].path) - 1 :]
        line = f"{cost} · {_route(view, path, end, mission.origin)}"
        if len(line) > LONGEST_DETAIL:
            line = f"{cost} · {_route(view, path, end, None)}"
        danger = [f"it needs {what_slays(view, end.place)}"] if end.place in end.lairs else []
        text = f"Mission {self.position + 1}: {_progress(view, mission, end)}"
        return Label(text, detail([line, *danger, *company_at(view, end.place)]))

    def apply(self, state: State, dealer: Dealer) -> None:
        follow(self._plan(state)[1].legs, state, dealer)

    def _plan(self, position: State | View) -> tuple[Mission, Way]:
        mission = position.missions[self.position]
        assert mission is not None
        return mission, Wayfinder.of(position, mission).best()


class Visit(TurnChoice, frozen=True):
    """One Teleport, with the weakest die that will do, and the deed that it is for."""

    @property
    def deed(self) -> TurnChoice:
        raise NotImplementedError

    def place(self, position: State | View) -> Place:
        raise NotImplementedError

    def teleport(self, position: State | View) -> Teleport:
        place = self.place(position)
        return next(each for each in teleports(position) if each.to == place)

    def label(self, view: View) -> Label:
        teleport = self.teleport(view)
        deed = self.deed.label(_after(view, [teleport]))
        trip = f"Teleport with the {teleport.die}{' in Boots' if teleport.in_boots else ''}"
        monster = view.monsters.get(teleport.to)
        facing = f", facing the {monster.name}" if monster else ""
        notes = [trip, *deed.detail.split(" · ")]
        return Label(f"{deed.text} at {teleport.to}{facing}", detail(notes), deed.group)

    def apply(self, state: State, dealer: Dealer) -> None:
        self.teleport(state).apply(state, dealer)
        self.deed.apply(state, dealer)


class Raid(Visit, frozen=True):
    rival: Seat

    @property
    def deed(self) -> Challenge:
        return Challenge(self.rival)

    def place(self, position: State | View) -> Place:
        return position.wizards[self.rival].place


class Errand(Visit, frozen=True):
    ware: Ware

    @property
    def deed(self) -> Buy:
        return Buy(self.ware)

    def place(self, position: State | View) -> Place:
        return Place.MARKETPLACE if isinstance(self.ware, Item) else Place.ACADEMY


def quests(state: State) -> list[Quest]:
    if not state.acting[1].dice:
        return []
    return [
        Quest(position)
        for position, mission in enumerate(state.missions)
        if mission and Wayfinder.of(state, mission).can_further()
    ]


def visits(state: State, offered: Sequence[Teleport]) -> list[Visit]:
    if not offered:
        return []
    _, turn = state.acting
    reach = {teleport.to for teleport in offered}
    found: list[Visit] = [
        Raid(seat)
        for seat, rival in enumerate(state.wizards)
        if rival.place in reach and seat not in turn.challenged
    ]
    for shop in (Place.MARKETPLACE, Place.ACADEMY):
        if shop in reach:
            found += map(Errand, for_sale(state, shop))
    return found


def _after(view: View, legs: Sequence[Leg]) -> View:
    state = imagine(view, _UNUSED)
    follow(legs, state, Dealer(QuickChance(_UNUSED)))
    return view_of(state, view.seat)


def _route(view: View, path: Sequence[Place], end: Stand, origin: Place | None) -> str:
    """'by Swamp (slay Ogre) to Oasis'. The Encounters on the way tell one road from another."""
    unnamed = view.monsters.keys() - end.lairs

    def named(place: Place) -> str:
        if place not in unnamed:
            return place
        unnamed.remove(place)
        return f"{place} (slay {view.monsters[place].name})"

    landmarks = {*view.components.encounters, origin}
    start = [path[0]] if path[0] in unnamed and path[1:] else []
    passed = [named(place) for place in (*start, *(at for at in path[1:-1] if at in landmarks))]
    stop = named(end.place)
    if end.place in end.lairs:
        stop += f" (meet {view.monsters[end.place].name})"
    if not path[1:]:
        return f"at {stop}"
    return f"by {', '.join(passed)} to {stop}" if passed else f"straight to {stop}"


def _progress(view: View, mission: Mission, end: Stand) -> str:
    """What the way does for the mission, as an order: 'deliver the silk'."""
    if not end.begun:
        return f"{'go to' if end.place == mission.origin else 'head for'} the {mission.origin}"
    if mission.destination is None:
        return f"slay the {view.monsters[mission.origin].name}"
    held, cargo = mission in view.acting[0].cargo, mission.cargo
    if end.place == mission.destination:
        return f"{'' if held else 'fetch and '}deliver the {cargo}"
    if end.place == mission.origin and not held:
        return f"fetch the {cargo}"
    onward = f"toward the {mission.destination}"
    return f"carry the {cargo} {onward}" if held else f"fetch the {cargo} and go on {onward}"
