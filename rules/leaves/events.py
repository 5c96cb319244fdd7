"""What happens in the schoolyard, and how it is told."""

from rules.engine import Event, Seat, Square, count, listed, who
from rules.leaves.components import Leaf, Wind
from rules.leaves.state import Fallen


class ChildPlaced(Event, frozen=True):
    seat: Seat
    square: Square

    def text(self) -> str:
        return f"{who(self.seat)} placed a child on {self.square}."


class LeavesFell(Event, frozen=True):
    leaves: tuple[Fallen, ...]
    in_bag: int

    def text(self) -> str:
        landings = listed(f"{leaf} on {square}" for square, leaf in self.leaves)
        bag = f"The bag holds {self.in_bag}" if self.in_bag else "The bag is empty"
        return f"{'A leaf' if len(self.leaves) == 1 else 'Leaves'} fell: {landings}. {bag}."


class CardsDealt(Event, frozen=True):
    def text(self) -> str:
        return "Everyone was dealt five wind cards and a secret mission."


class WindQueued(Event, frozen=True):
    seat: Seat

    def text(self) -> str:
        return f"{who(self.seat)} played a wind card face down."


class WindDrawn(Event, frozen=True):
    seat: Seat
    played: Wind
    drawn: Wind

    def audience(self) -> Seat:
        return self.seat

    def text(self) -> str:
        return f"Your card is {self.played}, and you drew {self.drawn}."


class DiscardsShuffled(Event, frozen=True):
    def text(self) -> str:
        return "The wind deck ran out, so the discards were shuffled into a new one."


class WindBlew(Event, frozen=True):
    reveals = True

    seat: Seat
    wind: Wind

    def text(self) -> str:
        return f"{who(self.seat)}'s wind blew: **{self.wind}**."


class ChildrenChased(Event, frozen=True):
    minor = True

    steps: tuple[tuple[Seat, Square, Square], ...]

    def text(self) -> str:
        steps = (
            f"{who(seat)} stayed on {end}" if start == end else f"{who(seat)} {start} to {end}"
            for seat, start, end in self.steps
        )
        return f"The children chased: {', '.join(steps)}."


class LeavesCaught(Event, frozen=True):
    seat: Seat
    square: Square
    leaves: tuple[Leaf, ...]

    def text(self) -> str:
        points = count(sum(leaf.size for leaf in self.leaves), "point")
        return f"{who(self.seat)}'s child caught {listed(self.leaves)} on {self.square}: {points}."
