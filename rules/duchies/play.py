"""Who is asked what in each phase of a round."""

from rules.duchies.army import ChangeVote, Switch, Vote
from rules.duchies.gifts import GiveGold
from rules.duchies.soldiers import ChangeOrders, GiveOrders, NameVictims
from rules.duchies.state import Phase, State, revealed
from rules.engine import AnyDecision, Seat


def decisions(state: State) -> list[AnyDecision]:
    asked: list[AnyDecision]
    match state.phase:
        case Phase.ORDERS:
            asked = [_orders_decision(state, seat) for seat in range(state.seats)]
        case Phase.TIE:
            asked = [Switch(state.to_switch[0], state.round)]
        case Phase.VOTE:
            asked = [
                (ChangeVote if seat in state.ballots else Vote)(seat, state.round)
                for seat in revealed(state).members
            ]
        case Phase.OVER:
            return []
    givers = (seat for seat, duchy in enumerate(state.duchies) if duchy.gold)
    return asked + [GiveGold(seat, state.round) for seat in givers]


def _orders_decision(state: State, seat: Seat) -> AnyDecision:
    if seat in state.plans:
        return NameVictims(seat, state.round)
    return (ChangeOrders if seat in state.sealed else GiveOrders)(seat, state.round)
