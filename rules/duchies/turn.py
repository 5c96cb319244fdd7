"""A round from the dice to the war's toll."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.duchies import events
from rules.duchies.components import (
    DIE_SIDES,
    PILLAGE_GOLD,
    SOLDIERS,
    WAR_FACES,
    Seats,
    Space,
    loot,
)
from rules.duchies.spreads import leaders
from rules.duchies.state import (
    Dice,
    Duchy,
    Phase,
    Reveal,
    State,
    needed,
    old_wars,
    revealed,
    roller,
)
from rules.engine import Dealer, Seat, clockwise


def roll_dice(dealer: Dealer) -> Dice:
    return Dice(army=dealer.roll(DIE_SIDES), war=dealer.roll(DIE_SIDES))


def open_round(state: State, dealer: Dealer) -> None:
    dealer.announce(events.DiceRolled(state.round, roller(state), state.dice, needed(state)))
    if state.dice.war in WAR_FACES:
        state.wars_seen += 1
        state.wars.append(state.round)
        dealer.announce(events.WarAppeared(state.wars_seen, state.last_war))
    state.phase = Phase.OVER if state.wars_seen == state.last_war else Phase.ORDERS


def reveal_orders(state: State, dealer: Dealer) -> None:
    orders = tuple(state.sealed[seat] for seat in range(state.seats))
    dealer.announce(events.OrdersRevealed(orders))
    state.sealed, state.plans = {}, {}
    state.reveal = Reveal(state.round, needed(state), orders)
    state.duchies = [Duchy(duchy.gold, duchy.lands) for duchy in state.duchies]
    _pay(state, Space.FARM, [each.spaces.count(Space.FARM) for each in orders], dealer)
    _steal(state, dealer)
    _muster(state, dealer)


def _steal(state: State, dealer: Dealer) -> None:
    """The duchies take turns, a coin at a time. Stolen gold cannot be stolen again."""
    orders = revealed(state).orders
    stealable = [duchy.gold for duchy in state.duchies]
    robbed: dict[Seat, list[Seat]] = {seat: [] for seat in _from_rollers_left(state)}
    for thief in range(SOLDIERS):
        for seat, haul in robbed.items():
            victims = orders[seat].victims
            if thief < len(victims) and stealable[victim := victims[thief]]:
                stealable[victim] -= 1
                state.gain(victim, gold=-1)
                state.gain(seat, gold=1)
                haul.append(victim)
    for seat, haul in robbed.items():
        if victims := orders[seat].victims:
            spared = (each for each in victims if haul.count(each) < victims.count(each))
            left_stolen_gold = any(robbed[each] for each in spared)
            dealer.announce(events.Stole(seat, victims, tuple(haul), left_stolen_gold))


def _muster(state: State, dealer: Dealer) -> None:
    reveal = revealed(state)
    dealer.announce(events.ArmyMustered(reveal.army, reveal.needed))
    if len(reveal.army) < reveal.needed:
        _close_round(state, dealer)
    else:
        state.to_switch = [seat for seat in _from_rollers_left(state) if seat in reveal.members]
        choose_action(state, dealer)


def choose_action(state: State, dealer: Dealer) -> None:
    """One leading space acts. A tie goes round the army once, and then to the die."""
    leading = leaders(revealed(state).army)
    if len(leading) == 1:
        _act(state, leading[0], dealer)
    elif state.to_switch:
        state.phase = Phase.TIE
    else:
        face = dealer.roll(DIE_SIDES)
        action = leading[(face - 1) * len(leading) // DIE_SIDES]
        dealer.announce(events.TieRolled(tuple(leading), face, action))
        _act(state, action, dealer)


def _act(state: State, action: Space, dealer: Dealer) -> None:
    state.to_switch = []
    state.reveal = reveal = replace(revealed(state), action=action)
    if action is Space.PILLAGE:
        _pillage(state, dealer)
    elif action is Space.WAR:
        ended = state.wars.pop(0) if state.wars else None
        dealer.announce(events.WarFought(ended, len(state.wars)))
    elif len(reveal.members) == 1:
        _award_land(state, reveal.members[0], dealer)
    else:
        state.phase = Phase.VOTE
        dealer.announce(events.VoteCalled(reveal.members))
        return
    _close_round(state, dealer)


def _pillage(state: State, dealer: Dealer) -> None:
    reveal = revealed(state)
    size = len(reveal.army)
    shares = [
        loot(len(orders.army), size, reveal.needed, shared=state.shared_loot)
        for orders in reveal.orders
    ]
    if state.shared_loot:
        pot = PILLAGE_GOLD * reveal.needed
        dealer.announce(events.LootPooled(pot, size, pot - sum(shares)))
    _pay(state, Space.PILLAGE, shares, dealer)


def count_votes(state: State, dealer: Dealer) -> None:
    ballots = tuple(sorted(state.ballots.items()))
    dealer.announce(events.VotesRevealed(ballots))
    state.ballots = {}
    votes = tuple(sorted(candidate for _, ballot in ballots for candidate in ballot))
    state.reveal = replace(revealed(state), votes=votes)
    leading = leaders(votes)
    if len(leading) == 1:
        _award_land(state, leading[0], dealer)
    else:
        dealer.announce(events.VoteTied(tuple(leading), votes.count(leading[0])))
    _close_round(state, dealer)


def _award_land(state: State, seat: Seat, dealer: Dealer) -> None:
    state.reveal = replace(revealed(state), conqueror=seat)
    state.gain(seat, lands=1)
    dealer.announce(events.LandWon(seat, state.reveal.votes))


def _close_round(state: State, dealer: Dealer) -> None:
    earlier_lands = [duchy.lands - duchy.lands_gained for duchy in state.duchies]
    _pay(state, "Land", earlier_lands, dealer)
    if old_wars(state):
        _take_toll(state, dealer)
    state.dice = roll_dice(dealer)
    state.round += 1
    open_round(state, dealer)


def _take_toll(state: State, dealer: Dealer) -> None:
    guarded, lost_land, lost_gold = [], [], []
    for seat, orders in enumerate(revealed(state).orders):
        if Space.GUARD in orders.spaces:
            guarded.append(seat)
        elif state.duchies[seat].lands:
            state.gain(seat, lands=-1)
            lost_land.append(seat)
        elif state.duchies[seat].gold:
            state.gain(seat, gold=-1)
            lost_gold.append(seat)
    dealer.announce(events.TollTaken(tuple(lost_land), tuple(lost_gold), tuple(guarded)))


def _pay(state: State, source: str, amounts: Sequence[int], dealer: Dealer) -> None:
    if any(amounts):
        for seat, gold in enumerate(amounts):
            state.gain(seat, gold)
        dealer.announce(events.Paid(source, tuple(amounts)))


def _from_rollers_left(state: State) -> Seats:
    return tuple(clockwise(roller(state) + 1, state.seats))
