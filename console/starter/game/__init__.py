"""The rules of $title: roll as often as you dare and bank the total, but a 1 loses it."""

from random import Random

from msgspec import Struct

from rules.engine import (
    Dealer,
    Decision,
    Event,
    Game,
    Label,
    Offer,
    Outcome,
    Pitch,
    Seat,
    nothing_hidden,
    who,
)

TARGET = 50


class State(Struct):
    scores: list[int]
    turn: Seat = 0
    pot: int = 0


class Rolled(Event, frozen=True):
    seat: Seat
    die: int

    def text(self) -> str:
        if self.die == 1:
            return f"{who(self.seat)} rolled 1 and lost the pot."
        return f"{who(self.seat)} rolled {self.die}."


class Banked(Event, frozen=True):
    seat: Seat
    pot: int

    def text(self) -> str:
        return f"{who(self.seat)} banked {self.pot}."


class RollOrBank(Decision[State, State, str], frozen=True):
    prompt = "roll or bank"
    lesson = "A roll adds to the pot, but a 1 loses it all. What you bank is safe."

    def question(self, view: State) -> str:
        return f"The pot holds {view.pot}. **Do you roll again?**"

    def choices(self, state: State) -> list[str]:
        return ["Roll", "Bank"] if state.pot else ["Roll"]

    def forced(self, state: State) -> bool:
        return state.pot == 0

    def label(self, view: State, choice: str) -> Label:
        return Label(choice)

    def apply(self, state: State, choice: str, dealer: Dealer) -> None:
        if choice == "Bank":
            state.scores[self.seat] += state.pot
            dealer.announce(Banked(self.seat, state.pot))
            state.pot = 0
        else:
            die = dealer.roll(6)
            dealer.announce(Rolled(self.seat, die))
            state.pot = 0 if die == 1 else state.pot + die
        if state.pot == 0:
            state.turn = (self.seat + 1) % len(state.scores)


def outcome(state: State) -> Outcome | None:
    if max(state.scores) < TARGET:
        return None
    merit = [(score,) for score in state.scores]
    breakdown = [f"{score} points" for score in state.scores]
    return Outcome("target", f"Someone reached {TARGET}.", merit, breakdown)


def describe(view: State) -> str:
    scores = ", ".join(f"{who(seat)} has {score}" for seat, score in enumerate(view.scores))
    return f"{scores}. The pot holds {view.pot}."


def casual(view: State, offer: Offer, rng: Random) -> str:
    """The computer player."""
    enough = view.pot >= 20 or view.scores[view.turn] + view.pot >= TARGET
    return "Bank" if enough else "Roll"


GAME = Game(
    id="$id",
    title="$title",
    designer="tradition",
    seats=range(2, 5),
    pitch=Pitch(
        goal=f"Be the first to {TARGET}.",
        turn="Roll as often as you dare, then bank. A 1 loses the pot.",
        scoring="What you bank.",
        length="About 5 turns each",
        feel="Pure nerve.",
    ),
    usual_waits=12,
    state=State,
    start=lambda seats, options, dealer: State([0] * seats),
    decisions=lambda state: [] if outcome(state) else [RollOrBank(state.turn)],
    view=nothing_hidden,
    imagine=nothing_hidden,
    outcome=outcome,
    caption=describe,
    describe=describe,
    status=lambda view, seat: f"{view.scores[seat]} points",
    casual=casual,
)
