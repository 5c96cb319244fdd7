"""What happens in the sky, and how it is told."""

from rules.engine import Event, Seat, count, listed, rival, who
from rules.kites.components import (
    DRAGON,
    DRAGON_TOKENS,
    EMPTY_HANDS_PENALTY,
    HAND_LIMIT,
    STALL_DRAW,
    Card,
    Direction,
    Hex,
    Space,
)
from rules.kites.movement import Flight, Manoeuvre, Path
from rules.kites.words import cards_named, weather


class CardsDealt(Event, frozen=True):
    wind: Direction

    def text(self) -> str:
        return f"Each player was dealt {HAND_LIMIT} cards. The wind blows {weather(self.wind)}."


class TurnBegan(Event, frozen=True):
    minor = True

    seat: Seat
    number: int

    def text(self) -> str:
        return f"Turn {self.number} began, for {who(self.seat)}."


class CardPlayed(Event, frozen=True):
    seat: Seat
    manoeuvre: Manoeuvre
    path: Path

    def text(self) -> str:
        how = " two hexes with the wind," if len(self.path) > 1 else ""
        way = f"{self.manoeuvre.direction.words}{how} to {self.path[-1]}"
        return f"{who(self.seat)} played a **{self.manoeuvre.card}** and flew {way}."


class BonusTaken(Event, frozen=True):
    seat: Seat
    path: Path

    def text(self) -> str:
        steps = count(len(self.path), "extra step")
        return f"{who(self.seat)}'s handler added {steps}, to {self.path[-1]}."


class TokenTaken(Event, frozen=True):
    seat: Seat
    token: Hex
    held: int

    def text(self) -> str:
        tally = f"{self.held} of {DRAGON_TOKENS}"
        return f"{who(self.seat)} took the **dragon token** on {self.token}, and has {tally}."


class TokenPlundered(Event, frozen=True):
    seat: Seat
    aloft: Hex | None
    """Where it hung in the sky, or None if the defender held it."""
    held: int

    def text(self) -> str:
        source, tally = self.aloft or who(rival(self.seat)), f"{self.held} of {DRAGON_TOKENS}"
        return f"{who(self.seat)} **plundered** a dragon token from {source}, and has {tally}."


class WindRolled(Event, frozen=True):
    before: Direction
    wind: Direction

    def text(self) -> str:
        change = "still" if self.wind == self.before else "now"
        return f"The wind die showed **{self.wind}**: it {change} blows {weather(self.wind)}."


class HandlerWalked(Event, frozen=True):
    seat: Seat
    way: str
    end: Space

    def text(self) -> str:
        return f"{who(self.seat)}'s handler walked {self.way}, to where **{self.end.reward}**."


class CardsDrawn(Event, frozen=True):
    seat: Seat
    number: int

    def text(self) -> str:
        return f"{who(self.seat)} drew {count(self.number, 'card')}."


class CardsSeen(Event, frozen=True):
    seat: Seat
    cards: tuple[Card, ...]

    def audience(self) -> Seat:
        return self.seat

    def text(self) -> str:
        return f"You drew {listed(cards_named(self.cards))}."


class DiscardsShuffled(Event, frozen=True):
    def text(self) -> str:
        return "The deck ran out, so the discards were shuffled into a new one."


class StallBegan(Event, frozen=True):
    """For the confirmation of a retreat, which stops short of the hand being shown."""

    seat: Seat

    def audience(self) -> Seat:
        return self.seat

    def text(self) -> str:
        return "No card of yours can fly from here, so you stall."


class Stalled(Event, frozen=True):
    reveals = True

    seat: Seat
    hand: tuple[Card, ...]
    path: Path

    def text(self) -> str:
        fall = f"fell to {self.path[-1]}" if self.path else "could fall no lower"
        return (
            f"{who(self.seat)} had no card to fly with and **stalled**, discarding "
            f"{listed(cards_named(self.hand))} for {STALL_DRAW} new cards. The kite {fall}."
        )


class FightBegan(Event, frozen=True):
    attacker: Seat
    where: Hex

    def text(self) -> str:
        return f"{who(self.attacker)} **attacked** {who(rival(self.attacker))} on {self.where}!"


class CardSealed(Event, frozen=True):
    seat: Seat

    def text(self) -> str:
        return f"{who(self.seat)} laid a fight card face down."


class RetreatBegan(Event, frozen=True):
    seat: Seat

    def text(self) -> str:
        return f"{who(self.seat)} chose to **retreat**."


class RetreatPaid(Event, frozen=True):
    flight: Flight
    score: int

    def text(self) -> str:
        climb = self.flight.end.height - self.flight.start.height
        way = "upward" if climb > 0 else "downward" if climb < 0 else "level"
        attacker, points = who(rival(self.flight.seat)), count(self.flight.award, "point")
        return f"The retreat was {way}, so {attacker} scored {points} and has {self.score}."


class RetreatCutShort(Event, frozen=True):
    seat: Seat
    end: Hex

    def text(self) -> str:
        return f"That won the game before {who(self.seat)}'s kite could land on {self.end}."


class CardsShown(Event, frozen=True):
    reveals = True

    defender: Seat
    attack: Card | None
    defence: Card | None

    def text(self) -> str:
        attack, defence = _fight_card(self.attack), _fight_card(self.defence)
        attacker = who(rival(self.defender))
        stood = f"{who(self.defender)} stood and fought with {defence}"
        return f"{stood}, and {attacker} showed {attack}."


class LoneCardShown(CardsShown, frozen=True):
    """It meets an empty hand, so the player who chose it learns nothing."""

    reveals = False


class FightWon(Event, frozen=True):
    seat: Seat
    margin: int
    score: int

    def text(self) -> str:
        points = count(self.margin, "point")
        return f"{who(self.seat)} won the fight, scored {points} and has {self.score}."


class FightTied(Event, frozen=True):
    def text(self) -> str:
        return "The fight was tied, so nobody scored."


class BothEmptyHanded(Event, frozen=True):
    scores: tuple[int, ...]

    def text(self) -> str:
        scores = listed(f"{who(seat)} has {score}" for seat, score in enumerate(self.scores))
        penalty = count(EMPTY_HANDS_PENALTY, "point")
        return f"Neither had a card, which costs each {penalty} if they can pay: {scores}."


def _fight_card(card: Card | None) -> str:
    if card is None:
        return "**no card**, worth 0"
    return f"a **{card}**, worth 0" if card == DRAGON else f"a **{card}**"
