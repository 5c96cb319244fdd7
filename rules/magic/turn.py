"""What happens by itself: the start of a round, and the passing of turns."""

from rules.engine import Dealer, Seat
from rules.magic import events
from rules.magic.components import ROUND_LIMIT, WIND_DICE, Item
from rules.magic.missions import visit, without
from rules.magic.state import State, Turn


def start_round(state: State, dealer: Dealer) -> None:
    if out_of_missions(state) or state.round == ROUND_LIMIT:
        state.over = True
        return
    _refill_monsters(state, dealer)
    _refill_missions(state, dealer)
    chooser, why = _poorest(state, dealer)
    state.winds = tuple(sorted(dealer.roll(6) for _ in range(WIND_DICE)))
    state.round += 1
    state.chooser = chooser
    for wizard in state.wizards:
        wizard.shielded = False
    dealer.announce(events.WindsRolled(state.round, chooser, state.winds, why))


def order_of_play(starter: Seat, seats: int) -> tuple[Seat, ...]:
    """Counter-clockwise, so against the order of the seats."""
    return tuple((starter - offset) % seats for offset in range(seats))


def next_turn(state: State, dealer: Dealer) -> None:
    state.turn = None
    while state.queue:
        seat, state.queue = state.queue[0], state.queue[1:]
        if _wakes(state, seat, dealer):
            state.turn = Turn(seat, state.winds, path=(state.wizards[seat].place,))
            visit(state, seat, dealer)
            return
    start_round(state, dealer)


def out_of_missions(state: State) -> bool:
    return state.missions.count(None) > state.missions_to_come


def _refill_monsters(state: State, dealer: Dealer) -> None:
    empty = [place for place in state.components.encounters if place not in state.monsters]
    for place in empty:
        state.monsters[place] = dealer.draw_reshuffling(
            state.monster_deck, state.slain, events.MonstersShuffled()
        )
    if empty:
        dealer.announce(events.MonstersAppeared(tuple((at, state.monsters[at]) for at in empty)))


def _refill_missions(state: State, dealer: Dealer) -> None:
    for position, posted in enumerate(state.missions):
        if posted is None:
            state.missions[position] = mission = dealer.draw(state.mission_box)
            state.missions_to_come -= 1
            dealer.announce(events.MissionPosted(mission, state.components.needs_kill(mission)))


def _poorest(state: State, dealer: Dealer) -> tuple[Seat, str]:
    """Who rolls the winds, and why."""
    least = min(wizard.gold for wizard in state.wizards)
    tied = [seat for seat, wizard in enumerate(state.wizards) if wizard.gold == least]
    if len(tied) == 1:
        return tied[0], "the poorest"
    if state.by_age:
        return min(tied, key=state.by_age.index), "youngest of the poorest"
    return dealer.pick(tied), "drawn from the poorest"


def _wakes(state: State, seat: Seat, dealer: Dealer) -> bool:
    """Whether the wizard gets this turn. Either way, a lost duel is now paid for."""
    wizard = state.wizards[seat]
    if not wizard.dazed:
        return True
    wizard.dazed = False
    if Item.CHARM in wizard.items:
        wizard.items = without(wizard.items, Item.CHARM)
        dealer.announce(events.CharmSpent(seat))
        return True
    dealer.announce(events.TurnMissed(seat))
    return False
