"""Choices that stand for several others, so that a turn takes few taps.

Each does only what the wizard could do one choice at a time, and is told in the same words.
"""

from collections.abc import Sequence

from rules.engine import Dealer, Label, Seat, listed
from rules.magic.choices import TurnChoice, detail
from rules.magic.components import Item, Mission, Place, Ware
from rules.magic.duels import Challenge
from rules.magic.shops import Buy, for_sale
from rules.magic.spells import Teleport, company_at, step_on, teleports, what_slays
from rules.magic.state import State, View
from rules.magic.ways import Leg, Way, Wayfinder


class Journey(TurnChoice, frozen=True):
    """As much of a mission as the dice allow."""

    position: int

    def label(self, view: View) -> Label:
        mission, way = self._plan(view)
        spent = sorted(leg.die for leg in way.legs if not isinstance(leg, Place))
        slain = [each.name for place, each in view.monsters.items() if place not in way.lairs]
        deeds = ["fly"] if way.flying and not view.acting[1].flying else []
        if slain:
            deeds.append(f"slay the {listed(slain)}")
        cost = f"Spend the {listed(spent)}" + (f" to {listed(deeds)}" if deeds else "")
        notes = [cost if spent else "Spend no die", f"stop at {way.place}"]
        if way.place in way.lairs:
            notes.append(f"the {view.monsters[way.place].name} needs {what_slays(view, way.place)}")
        text = f"Mission {self.position + 1}: {_progress(view, mission, way)}"
        return Label(text, detail([*notes, *company_at(view, way.place)]))

    def legs(self, position: State | View) -> Sequence[Leg]:
        return self._plan(position)[1].legs

    def apply(self, state: State, dealer: Dealer) -> None:
        for leg in self.legs(state):
            if isinstance(leg, Place):
                step_on(state, leg, dealer)
            else:
                leg.apply(state, dealer)

    def _plan(self, position: State | View) -> tuple[Mission, Way]:
        mission = position.missions[self.position]
        assert mission is not None
        return mission, Wayfinder(position).best(mission)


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
        teleport, deed = self.teleport(view), self.deed.label(view)
        boots = " in Boots" if teleport.in_boots else ""
        trip = f"Teleport with the {teleport.die}{boots}"
        notes = [trip, *deed.detail.split(" · ")]
        return Label(f"{deed.text} at {teleport.to}", detail(notes), deed.group)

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


def journeys(state: State) -> list[Journey]:
    if not state.acting[1].dice:
        return []
    missions = Wayfinder(state).can_further(filter(None, state.missions))
    return [Journey(state.missions.index(mission)) for mission in missions]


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


def _progress(view: View, mission: Mission, way: Way) -> str:
    """What the way does for the mission, as an order: 'deliver the silk'."""
    if not way.begun:
        return f"{'go to' if way.place == mission.origin else 'head for'} the {mission.origin}"
    if mission.destination is None:
        return f"slay the {view.monsters[mission.origin].name}"
    held, cargo = mission in view.acting[0].cargo, mission.cargo
    if way.place == mission.destination:
        return f"{'' if held else 'fetch and '}deliver the {cargo}"
    if way.place == mission.origin and not held:
        return f"fetch the {cargo}"
    onward = f"toward the {mission.destination}"
    return f"carry the {cargo} {onward}" if held else f"fetch the {cargo} and go on {onward}"
