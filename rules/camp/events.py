"""What happens on the board, and how it is told. Hexes go by their numbers."""

from rules.camp.components import CAPTIVE_POINTS, FIRST_FRUITING_ROUND, LAST_ROUND
from rules.engine import Event, Seat, listed, who


class HexLaid(Event, frozen=True):
    seat: Seat
    number: int
    beside: tuple[int, ...]

    def text(self) -> str:
        where = f"beside {listed(self.beside)}" if self.beside else "to begin the board"
        return f"{who(self.seat)} laid hex {self.number} {where}."


class HexMoved(Event, frozen=True):
    seat: Seat
    number: int
    beside: tuple[int, ...]

    def text(self) -> str:
        return f"{who(self.seat)} moved hex {self.number} to a space beside {listed(self.beside)}."


class PhagePlaced(Event, frozen=True):
    seat: Seat
    number: int

    def text(self) -> str:
        return f"{who(self.seat)} placed a phage on hex {self.number}."


class PhageMoved(Event, frozen=True):
    seat: Seat
    source: int
    target: int

    def text(self) -> str:
        return f"{who(self.seat)} moved a phage from hex {self.source} to hex {self.target}."


class Fruited(Event, frozen=True):
    seat: Seat
    number: int
    partners: tuple[tuple[Seat, int], ...]
    scores: tuple[tuple[Seat, int, int], ...]
    """Before and after, for the seat that fruited and then any rival in the colony."""

    def text(self) -> str:
        drawn = listed(
            f"their own phage from {number}"
            if owner == self.seat
            else f"{who(owner)}'s phage from {number}"
            for owner, number in self.partners
        )
        (_, had, has), *rivals = self.scores
        falls = [f"{who(self.seat)} from {had} points to {has}"]
        falls += [f"{who(rival)} from {before} to {after}" for rival, before, after in rivals]
        return (
            f"{who(self.seat)} **fruited** on hex {self.number}, drawing in {drawn}. "
            f"That takes {', and '.join(falls)}."
        )


class SporePlaced(Event, frozen=True):
    seat: Seat
    colony: int
    number: int
    rival: Seat | None

    def text(self) -> str:
        returned = (
            "Two phages went back to their supply."
            if self.rival is None
            else f"One phage went back to their supply, and one to {who(self.rival)}'s."
        )
        return (
            f"{who(self.seat)}'s colony on hex {self.colony} burst, "
            f"and its spore landed on hex {self.number}. {returned}"
        )


class Captured(Event, frozen=True):
    seat: Seat
    owner: Seat
    number: int
    neighbours: int

    def text(self) -> str:
        return (
            f"{who(self.seat)} **captured** {who(self.owner)}'s phage on hex {self.number}, "
            f"crowded by {self.neighbours} neighbours: {CAPTIVE_POINTS} points."
        )


class Stuck(Event, frozen=True):
    seat: Seat

    def text(self) -> str:
        return f"{who(self.seat)} had no phage or hex to add or move."


class RoundBegan(Event, frozen=True):
    round: int

    def text(self) -> str:
        if self.round < FIRST_FRUITING_ROUND:
            return "The board is set up. Nobody may fruit in the first round."
        if self.round == FIRST_FRUITING_ROUND:
            return "The first round is over, so phages may now fruit."
        return f"Round {self.round} began. The game is scored after round {LAST_ROUND}."
