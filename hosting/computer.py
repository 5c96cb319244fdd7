"""The computer's moves, for its own seats and for players who are absent."""

from random import Random
from typing import NamedTuple

from hosting import progress
from hosting.table import Table
from rules.engine import Offer, Seat


class Plan(NamedTuple):
    seat: Seat
    counter: int
    offer: Offer
    choice: object


def think(table: Table) -> Plan:
    """Pick one choice for a seat that the computer must play, from that seat's view alone."""
    seat = next(seat for seat, sitter in enumerate(table.seats) if sitter.computer_to_move)
    decision = table.match.waiting[seat]
    offer = Offer(decision, decision.choices(table.match.state))
    choice = table.game.casual(table.match.view(seat), offer, Random())
    if choice not in offer.choices:
        raise ValueError(f"the computer made up an answer to {decision.name} at table {table.id}")
    return Plan(seat, table.seats[seat].counter, offer, choice)


def carry_out(table: Table, plan: Plan) -> None:
    """Play the plan, unless the table moved on while the computer was thinking."""
    sitter, decision = table.seats[plan.seat], plan.offer.decision
    if not sitter.computer_to_move or sitter.counter != plan.counter:
        return
    if plan.choice in decision.choices(table.match.state):
        with progress.step(table, plan.seat, in_person=False) as match:
            match.drafts[plan.seat] = []
            match.play(decision, plan.choice)
