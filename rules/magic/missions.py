"""Arriving somewhere, and what the open missions make of it."""

from typing import TypeVar

from rules.engine import Dealer, Seat
from rules.magic import events
from rules.magic.components import Mission, Path, Place
from rules.magic.state import State, View, Wizard

T = TypeVar("T")


def without(things: tuple[T, ...], thing: T) -> tuple[T, ...]:
    index = things.index(thing)
    return things[:index] + things[index + 1 :]


def next_stop(mission: Mission, wizard: Wizard) -> Place:
    return (
        mission.destination if mission.destination and mission in wizard.cargo else mission.origin
    )


def arrive(state: State, path: Path, dealer: Dealer) -> None:
    """End a move of the acting wizard."""
    wizard, turn = state.acting
    wizard.place = path[-1]
    wizard.retreat = path[-2] if wizard.place in state.monsters else None
    turn.path += path[1:]
    turn.just_arrived = True
    visit(state, turn.seat, dealer)


def visit(state: State, seat: Seat, dealer: Dealer) -> None:
    """Hand over the cargo that is bound here, and pick up what waits here."""
    wizard = state.wizards[seat]
    for mission in filter(None, state.missions):
        if next_stop(mission, wizard) != wizard.place:
            continue
        if mission in wizard.cargo:
            complete(state, seat, mission, dealer)
        elif not state.components.needs_kill(mission):
            _pick_up(state, seat, mission, dealer)


def count_kill(state: State, seat: Seat, dealer: Dealer) -> None:
    wizard = state.wizards[seat]
    for mission in filter(None, state.missions):
        if mission.origin != wizard.place or mission in wizard.cargo:
            continue
        if mission.destination:
            _pick_up(state, seat, mission, dealer)
        else:
            complete(state, seat, mission, dealer)


def complete(state: State, seat: Seat, mission: Mission, dealer: Dealer) -> None:
    state.missions[state.missions.index(mission)] = None
    state.completed.append(mission)
    state.wizards[seat].gold += mission.gold
    state.wizards[seat].earned += mission.gold
    carriers = (each for each, wizard in enumerate(state.wizards) if mission in wizard.cargo)
    too_late = tuple(each for each in carriers if each != seat)
    for wizard in state.wizards:
        if mission in wizard.cargo:
            wizard.cargo = without(wizard.cargo, mission)
    dealer.announce(events.MissionCompleted(seat, mission))
    if too_late:
        dealer.announce(events.CargoDiscarded(too_late, mission))
    if state.missions.count(None) == state.missions_to_come + 1:
        dealer.announce(events.LastRound())


def errands_at(view: View, place: Place) -> list[str]:
    """What the acting wizard could do for a mission there, for the label of a choice."""
    wizard, _ = view.acting
    errands = []
    for mission in filter(None, view.missions):
        if next_stop(mission, wizard) != place:
            continue
        if mission in wizard.cargo:
            errands.append(f"deliver the {mission.cargo} for {mission.gold} gold")
        elif not view.components.needs_kill(mission):
            errands.append(f"pick up the {mission.cargo}")
        elif place in view.monsters:
            prize = f"the {mission.cargo}" if mission.cargo else f"{mission.gold} gold"
            errands.append(f"a kill wins {prize}")
    return errands


def _pick_up(state: State, seat: Seat, mission: Mission, dealer: Dealer) -> None:
    state.wizards[seat].cargo += (mission,)
    dealer.announce(events.CargoTaken(seat, mission))
