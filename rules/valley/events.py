"""What happens in the valley, and how it is told."""

from rules.engine import Event, Seat, count, listed, who
from rules.valley.components import SAND_THAT_BURIES, Card, Cards, Wind, named
from rules.valley.sets import combination, worth


class TurnLost(Event, frozen=True):
    seat: Seat

    def text(self) -> str:
        return f"{who(self.seat)} is still buried and draws nothing."


class CardDrawn(Event, frozen=True):
    seat: Seat
    held: int

    def text(self) -> str:
        return f"{who(self.seat)} drew a card and holds {self.held}."


class CardSeen(Event, frozen=True):
    seat: Seat
    card: Card

    def audience(self) -> Seat:
        return self.seat

    def text(self) -> str:
        return f"Your card is {named([self.card])}."


class WindBlew(Event, frozen=True):
    seat: Seat
    wind: Wind

    def text(self) -> str:
        return f"A sandstorm! {who(self.seat)}'s wind card says: **{self.wind}**."


class WindMissed(Event, frozen=True):
    def text(self) -> str:
        return "Every opponent is already buried, so nothing happened."


class WindAimed(Event, frozen=True):
    seat: Seat
    target: Seat

    def text(self) -> str:
        return f"{who(self.seat)} turned the wind on {who(self.target)}."


class SandFell(Event, frozen=True):
    seat: Seat
    sand: int

    def text(self) -> str:
        return f"{who(self.seat)}'s tomb now has {self.sand} sand of {SAND_THAT_BURIES}."


class Buried(Event, frozen=True):
    reveals = True

    seat: Seat
    hand: Cards

    def text(self) -> str:
        loss = f"lost {named(self.hand)}" if self.hand else "had no cards to lose"
        return f"{who(self.seat)} was **buried** and {loss}."


class StormsPassed(Event, frozen=True):
    def text(self) -> str:
        return "That was the last sandstorm. Every hand is safe, and is kept until the end."


class SetPlayed(Event, frozen=True):
    seat: Seat
    cards: Cards

    def text(self) -> str:
        found = count(worth([self.cards]), "artifact")
        return f"{who(self.seat)} found **{found}** with {set_named(self.cards)}."


class HandHeld(Event, frozen=True):
    seat: Seat

    def text(self) -> str:
        return f"{who(self.seat)} played no set."


class AuctionOpened(Event, frozen=True):
    bidders: tuple[Seat, ...]

    def text(self) -> str:
        return f"{listed(map(who, self.bidders))} must bid for the digging team."


class BidMade(Event, frozen=True):
    seat: Seat
    bid: int

    def text(self) -> str:
        return f"{who(self.seat)} bid {self.bid}."


class DroppedOut(Event, frozen=True):
    seat: Seat

    def text(self) -> str:
        return f"{who(self.seat)} dropped out."


class NobodyBid(Event, frozen=True):
    def text(self) -> str:
        return "Nobody bid, so the team went to the first buried tomb in seat order."


class DugOut(Event, frozen=True):
    seat: Seat
    fee: int

    def text(self) -> str:
        price = count(self.fee, "artifact") if self.fee else "free, having no artifact to pay with"
        return f"{who(self.seat)} was dug out for {price}."


class HandsShown(Event, frozen=True):
    reveals = True

    def text(self) -> str:
        return "The last tomb card has been drawn, so every hand is shown."


class HandClaimed(Event, frozen=True):
    seat: Seat
    hand: Cards
    sets: tuple[Cards, ...]

    def text(self) -> str:
        if not self.sets:
            return f"{who(self.seat)} had no set ({named(self.hand) or 'no cards'})."
        claim = count(worth(self.sets), "artifact")
        return f"{who(self.seat)} claimed **{claim}** with {listed(map(set_named, self.sets))}."


def set_named(cards: Cards) -> str:
    """'a run of 3 (red 2 3, blue 4)'."""
    return f"{combination(cards).name} ({named(cards)})"
