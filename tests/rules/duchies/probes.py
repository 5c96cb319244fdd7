"""What the contract suite must know about this game, written without its views."""

from rules.duchies.army import Vote
from rules.duchies.components import ARMY, Orders, Space
from rules.duchies.soldiers import GiveOrders, NameVictims
from rules.duchies.state import Phase


def check_pieces(state):
    """Everyone has three soldiers, each thief a victim and each army soldier one vote."""
    shown = dict(enumerate(state.reveal.orders)) if state.reveal else {}
    for seat, (spaces, victims) in [*state.sealed.items(), *shown.items()]:
        assert len(spaces) == 3
        assert len(victims) == spaces.count(Space.STEAL)
        assert seat not in victims
    assert all(len(plan) == 3 and Space.STEAL in plan for plan in state.plans.values())
    for seat, ballot in state.ballots.items():
        assert len(ballot) == sum(space in ARMY for space in shown[seat].spaces)
        assert set(ballot) <= set(_candidates(state))
    assert all(duchy.gold >= 0 and duchy.lands >= 0 for duchy in state.duchies)
    assert len(state.wars) <= state.wars_seen <= state.last_war


def scramble(state, seat, rng):
    """Change all that the seat, or with None a spectator, must not know."""
    for other in range(state.seats):
        if other == seat:
            continue
        if other in state.sealed:
            state.sealed[other] = _other_than(state.sealed[other], _orders, state, other, rng)
        elif state.phase is Phase.ORDERS and not state.plans.pop(other, None):
            state.plans[other] = (Space.FARM, Space.STEAL, Space.WAR)
        if other in state.ballots:
            state.ballots[other] = _other_than(state.ballots[other], _ballot, state, other, rng)


def is_sealed(state, decision):
    """Whether the other seats must not learn which choice was made. The last one in shows all."""
    if isinstance(decision, Vote):
        return len(state.ballots) < len(_candidates(state)) - 1
    return isinstance(decision, GiveOrders | NameVictims) and len(state.sealed) < state.seats - 1


def _candidates(state):
    return [seat for seat, orders in enumerate(state.reveal.orders) if {*orders.spaces} & {*ARMY}]


def _other_than(old, make, *arguments):
    while (new := make(*arguments)) == old:
        pass
    return new


def _orders(state, seat, rng):
    spaces = sorted(rng.choices(list(Space), k=3), key=list(Space).index)
    others = [each for each in range(state.seats) if each != seat]
    return Orders(tuple(spaces), tuple(sorted(rng.choices(others, k=spaces.count(Space.STEAL)))))


def _ballot(state, seat, rng):
    return tuple(sorted(rng.choices(_candidates(state), k=len(state.ballots[seat]))))
