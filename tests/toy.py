"""A game with one of everything that the engine offers, for testing the shared code.

Each round, every seat seals a number in two steps. Once all are shown, a die is rolled, and
seat A says whether to play again.
"""

from msgspec import Struct

from render.kit import Canvas, Sketch
from rules.engine import Decision, Event, Game, Label, Menu, Ordered, Outcome, Pitch, who


class State(Struct):
    width: int
    grouped: bool
    coins: list[int]
    picked: dict[int, int] = {}
    sealed: dict[int, int] = {}
    round: int = 1
    step: str = "seal"


class View(Struct, frozen=True):
    coins: tuple[int, ...]
    grouped: bool
    own: int | None


class Said(Event, frozen=True):
    sentence: str

    def text(self):
        return self.sentence


class Shown(Said, frozen=True):
    reveals = True


class ToldOnce(Said, frozen=True):
    def muted_text(self):
        return "The die was rolled."


class Pick(Decision, frozen=True):
    round: int
    prompt = "pick a number"

    def question(self, view):
        return "**Which number?**"

    def choices(self, state):
        return range(state.width)

    def label(self, view, choice):
        return Label(f"Number {choice}", group=f"The {choice // 30} set" if view.grouped else "")

    def apply(self, state, choice, dealer):
        state.picked[self.seat] = choice


class Seal(Decision, frozen=True):
    prompt = "seal your number"

    def question(self, view):
        return "**As it is, or doubled?**"

    def choices(self, state):
        return [1, 2]

    def label(self, view, choice):
        return Label(f"Times {choice}", detail="Multiplies your number")

    def apply(self, state, choice, dealer):
        state.sealed[self.seat] = state.picked.pop(self.seat) * choice
        dealer.announce(Said(f"{who(self.seat)} sealed a number."))
        if len(state.sealed) == len(state.coins):
            dealer.announce(Shown(f"The numbers were {sorted(state.sealed.items())}."))
            state.coins[max(state.sealed, key=state.sealed.get)] += 1
            state.sealed, state.step = {}, "roll"


class Roll(Decision, frozen=True):
    prompt = "roll"

    def choices(self, state):
        return [None]

    def forced(self, state):
        return True

    def apply(self, state, choice, dealer):
        dealer.announce(ToldOnce(f"The die shows {dealer.roll(6)}."))
        state.step = "again"


class Again(Decision, frozen=True):
    prompt = "play again or stop"
    order = "again"

    def question(self, view):
        return "**Another round?**"

    def choices(self, state):
        return ["again", "stop"]

    def label(self, view, choice):
        return Label(choice.title())

    def by_order(self, view, choices, orders):
        if orders["again"] == "once":
            return Ordered("again", then={"again": "ask"})
        return Ordered("again") if orders["again"] == "always" else None

    def apply(self, state, choice, dealer):
        state.round += 1
        state.step = "seal" if choice == "again" else "over"


class Gave(Said, frozen=True):
    to: int = 0

    def concerns(self, seat):
        return seat == self.to


class Gift(Decision, frozen=True):
    prompt = "give a coin"
    optional = True

    def question(self, view):
        return "**To whom?**"

    def choices(self, state):
        return [seat for seat in range(len(state.coins)) if seat != self.seat]

    def label(self, view, choice):
        return Label(f"Give to {who(choice)}")

    def apply(self, state, choice, dealer):
        state.coins[self.seat] -= 1
        state.coins[choice] += 1
        dealer.announce(Gave(f"{who(self.seat)} gave a coin to {who(choice)}.", to=choice))


class Change(Decision, frozen=True):
    prompt = "change your number"
    optional = True

    def question(self, view):
        return "**Take it back?**"

    def choices(self, state):
        return [None]

    def label(self, view, choice):
        return Label("Take it back")

    def apply(self, state, choice, dealer):
        del state.sealed[self.seat]


def decisions(state):
    seats = range(len(state.coins))
    if state.step != "seal":
        return {"roll": [Roll(0)], "again": [Again(0)], "over": []}[state.step]
    return [
        Change(s) if s in state.sealed else Seal(s) if s in state.picked else Pick(s, state.round)
        for s in seats
    ] + [Gift(seat) for seat in seats if state.coins[seat]]


def outcome(state):
    if state.step != "over":
        return None
    coins = state.coins
    return Outcome("stop", "Enough.", [(each,) for each in coins], [str(each) for each in coins])


def draw_board(view, offer):
    return Canvas(Sketch(8, 8, "#ffffff").sprite())


GAME = Game(
    id="toy",
    title="Toy",
    designer="the tests",
    seats=range(2, 5),
    pitch=Pitch("Coins.", "Seal a number.", "Most coins.", "Short", "Plain."),
    options=[
        Menu("width", "Numbers", {str(n): str(n) for n in (3, 25, 26, 200)}),
        Menu("grouped", "Grouped", {"no": "No", "yes": "Yes"}),
    ],
    state=State,
    start=lambda seats, options, dealer: State(
        int(options["width"]), options["grouped"] == "yes", [1] * seats
    ),
    decisions=decisions,
    view=lambda state, seat: View(tuple(state.coins), state.grouped, state.sealed.get(seat)),
    outcome=outcome,
    standing_orders=lambda view: [
        Menu("again", "After a round", {"ask": "Ask me", "once": "Once more", "always": "Go on"})
    ],
    caption=lambda view: "Coins.",
    describe=lambda view: f"Coins: {view.coins}.",
    status=lambda view, seat: f"{view.coins[seat]} coins",
    secrets=lambda view: "" if view.own is None else f"Sealed: {view.own}",
    casual=lambda view, offer, rng: offer.choices[-1],
    imagine=None,
)
