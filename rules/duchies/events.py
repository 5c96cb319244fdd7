"""What happens in a round, and how it is told."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeVar

from rules.duchies.components import (
    DIE_SIDES,
    PILLAGE_GOLD,
    WAR_FACES,
    Orders,
    Seats,
    Space,
    Spaces,
)
from rules.duchies.spreads import leaders, spelled
from rules.duchies.state import Dice
from rules.duchies.words import ballot_text, orders_text
from rules.engine import Event, Seat, count, listed, who

T = TypeVar("T")


class DiceRolled(Event, frozen=True):
    round: int
    roller: Seat
    dice: Dice
    needed: int

    def text(self) -> str:
        peace = "" if self.dice.war in WAR_FACES else ": no new war"
        return (
            f"**Round {self.round}.** {who(self.roller)} rolled {self.dice.army} for the army, "
            f"which needs **{count(self.needed, 'soldier')}**, and {self.dice.war} for war{peace}."
        )


class WarAppeared(Event, frozen=True):
    number: int
    last: int

    def text(self) -> str:
        effect = "ends the game" if self.number == self.last else "will hurt from the next round"
        return f"**War {self.number} of {self.last}** broke out, and {effect}."


class Submitted(Event, frozen=True):
    minor = True

    seat: Seat
    what: str

    def text(self) -> str:
        return f"{who(self.seat)} sealed their {self.what}."


class OrdersNoted(Event, frozen=True):
    minor = True

    seat: Seat
    orders: Orders

    def audience(self) -> Seat:
        return self.seat

    def text(self) -> str:
        return f"Your orders are {orders_text(self.orders)}."


class BallotNoted(Event, frozen=True):
    minor = True

    seat: Seat
    ballot: Seats

    def audience(self) -> Seat:
        return self.seat

    def text(self) -> str:
        return f"Your votes are {ballot_text(self.ballot)}."


class OrdersRevealed(Event, frozen=True):
    reveals = True
    hands_off = True

    orders: tuple[Orders, ...]

    def text(self) -> str:
        alike = _alike(orders.spaces for orders in self.orders)
        lines = (f"- {_named(seats)}: {spelled(spaces)}" for spaces, seats in alike.items())
        return "\n".join(["The orders were revealed:", *lines])


class Paid(Event, frozen=True):
    source: str
    amounts: tuple[int, ...]

    def text(self) -> str:
        payments = (
            f"{gold} gold{_each(seats)} to {_named(seats)}"
            for gold, seats in sorted(_alike(self.amounts).items(), reverse=True)
            if gold
        )
        return f"{self.source} paid {'; '.join(payments)}."


class Stole(Event, frozen=True):
    seat: Seat
    victims: Seats
    robbed: Seats
    left_stolen_gold: bool
    """A victim had nothing more to give but what their own thieves took."""

    def text(self) -> str:
        coins = Counter(self.robbed)
        deeds = []
        if coins:
            hauls = (f"{gold} gold from {who(victim)}" for victim, gold in coins.items())
            deeds.append(f"stole {listed(hauls)}")
        if empty := Counter(self.victims) - coins:
            more = "more " if empty & coins else ""
            deeds.append(f"found nothing {more}to steal from {_named(empty)}")
        why = " Stolen gold cannot be stolen again." if self.left_stolen_gold else ""
        return f"{who(self.seat)} {', but '.join(deeds)}.{why}"


class ArmyMustered(Event, frozen=True):
    army: Spaces
    needed: int

    def text(self) -> str:
        if not self.army:
            return "Nobody joined the army."
        size = f"The army had {count(len(self.army), 'soldier')} and needed {self.needed}"
        if len(self.army) < self.needed:
            return f"{size}, so it did nothing."
        return f"{size}. {_lead(self.army)}"


class Switched(Event, frozen=True):
    seat: Seat
    before: Spaces
    after: Spaces
    army: Spaces

    def text(self) -> str:
        if self.before == self.after:
            return f"{who(self.seat)} stayed with {spelled(self.before)}."
        change = f"from {spelled(self.before)} to {spelled(self.after)}"
        return f"{who(self.seat)} switched {change}. {_lead(self.army)}"


class TieRolled(Event, frozen=True):
    tied: Spaces
    face: int
    action: Space

    def text(self) -> str:
        faces = DIE_SIDES // len(self.tied)
        odds = ", ".join(
            f"{index * faces + 1}–{(index + 1) * faces} {space}"
            for index, space in enumerate(self.tied)
        )
        return f"The tie held, so a die decided ({odds}). It showed {self.face}: **{self.action}**."


class LootPooled(Event, frozen=True):
    pot: int
    soldiers: int
    unpaid: int

    def text(self) -> str:
        pot = f"A pot of {self.pot} gold, {PILLAGE_GOLD} for each soldier needed,"
        shared = f"{pot} was shared by {count(self.soldiers, 'soldier')}."
        if not self.unpaid:
            return shared
        rounding = f"Each duchy's share was rounded down, so {self.unpaid} gold went to nobody."
        return f"{shared} {rounding}"


class WarFought(Event, frozen=True):
    appeared: int | None
    left: int

    def text(self) -> str:
        if self.appeared is None:
            return "The army marched, but there was no war to end."
        left = count(self.left, "war") if self.left else "peace"
        return f"The army ended the war from round {self.appeared}, leaving {left}."


class VoteCalled(Event, frozen=True):
    members: Seats

    def text(self) -> str:
        return f"The army took a land. {_named(self.members)} vote on who gets it."


class VotesRevealed(Event, frozen=True):
    reveals = True
    hands_off = True

    ballots: tuple[tuple[Seat, Seats], ...]

    def text(self) -> str:
        lines = (f"- {who(seat)}: {ballot_text(ballot)}" for seat, ballot in self.ballots)
        return "\n".join(["The votes were revealed:", *lines])


class VoteTied(Event, frozen=True):
    tied: Seats
    votes: int

    def text(self) -> str:
        return f"{_named(self.tied)} tied on {count(self.votes, 'vote')}, so nobody got the land."


class LandWon(Event, frozen=True):
    seat: Seat
    votes: Seats

    def text(self) -> str:
        if not self.votes:
            return f"{who(self.seat)} was alone in the army, and **won a land**."
        share = f"{self.votes.count(self.seat)} of {len(self.votes)} votes"
        return f"{who(self.seat)} **won the land** with {share}."


class TollTaken(Event, frozen=True):
    lost_land: Seats
    lost_gold: Seats
    guarded: Seats

    def text(self) -> str:
        losses = (("a land", self.lost_land), ("1 gold", self.lost_gold))
        toll = "; ".join(
            f"{loss}{_each(seats)} from {_named(seats)}" for loss, seats in losses if seats
        )
        guards = f" Guards protected {_named(self.guarded)}." if self.guarded else ""
        return f"The war took {toll or 'nothing'}.{guards}"


class GoldGiven(Event, frozen=True):
    seat: Seat
    to: Seat
    gold: int

    def text(self) -> str:
        return f"{who(self.seat)} gave {self.gold} gold to {who(self.to)}."

    def concerns(self, seat: Seat) -> bool:
        return seat == self.to


def _lead(army: Spaces) -> str:
    leading = leaders(army)
    if len(leading) > 1:
        return f"{listed(leading)} were **tied** at {army.count(leading[0])}."
    return f"**{leading[0]}** won, with {army.count(leading[0])}."


def _alike(values: Iterable[T]) -> dict[T, list[Seat]]:
    """From a value for each seat, the seats that have each value."""
    seats: dict[T, list[Seat]] = {}
    for seat, value in enumerate(values):
        seats.setdefault(value, []).append(seat)
    return seats


def _each(seats: Sequence[Seat]) -> str:
    return " each" if len(seats) > 1 else ""


def _named(seats: Iterable[Seat]) -> str:
    return listed(map(who, seats))
