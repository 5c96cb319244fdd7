"""Setting up: the dice place each seat's blobs, and then the flowers."""

from rules.blobs import events
from rules.blobs.board import blobs_of, enemies_of, free_neighbours
from rules.blobs.components import FLOWERS, Blob
from rules.blobs.state import State
from rules.blobs.turn import begin_turn, merge_if_together, roll_square
from rules.engine import Dealer, Decision, Label, Menu, Picks, Square, who

TARGET = Menu(
    "target",
    "Flowers to win",
    {"10": "10, as designed", "7": "7, for a shorter game", "5": "5, for the shortest"},
    note="Five flowers keep a large table short.",
)
OPTIONS = (TARGET,)


def start(seats: int, options: Picks, dealer: Dealer) -> State:
    state = State(target=int(options[TARGET.id]), eaten=[0] * seats)
    _land_blobs(state, dealer)
    _go_on_setting_up(state, dealer)
    return state


class StepAside(Decision[State, State, Square], frozen=True):
    blob: Blob

    prompt = "place your blob"
    lesson = "The dice place every blob. One that lands on an enemy moves to a square beside it."

    def question(self, view: State) -> str:
        enemy = enemies_of(self.seat, view.blobs)[self.blob.square]
        return (
            f"Your blob landed on {who(enemy.seat)}'s {enemy.form} on {enemy.square}. "
            "**Which square beside it do you take?**"
        )

    def choices(self, state: State) -> list[Square]:
        return free_neighbours(self.blob.square, taken=list(enemies_of(self.seat, state.blobs)))

    def label(self, view: State, choice: Square) -> Label:
        return Label(str(choice), move=f"Place your blob on {choice}")

    def forced(self, state: State) -> bool:
        return len(self.choices(state)) == 1

    def apply(self, state: State, choice: Square, dealer: Dealer) -> None:
        state.change(self.blob, into=self.blob._replace(square=choice))
        dealer.announce(events.SteppedAside(self.blob, choice))
        _go_on_setting_up(state, dealer)


def intruders(state: State) -> list[Blob]:
    """The mover's blobs that landed on an enemy, and have yet to step aside."""
    enemies = enemies_of(state.mover, state.blobs)
    return [blob for blob in blobs_of(state.mover, state.blobs) if blob.square in enemies]


def _go_on_setting_up(state: State, dealer: Dealer) -> None:
    """Go round the table until a blob must step aside, or the first turn begins."""
    while not intruders(state):
        merge_if_together(state, dealer)
        state.mover = (state.mover + 1) % state.seats
        if state.mover == 0:
            _plant_flowers(state, dealer)
            begin_turn(state, dealer)
            return
        _land_blobs(state, dealer)


def _land_blobs(state: State, dealer: Dealer) -> None:
    enemies = list(enemies_of(state.mover, state.blobs))
    hemmed_in = [square for square in enemies if not free_neighbours(square, taken=enemies)]
    squares = roll_square(dealer, avoiding=hemmed_in), roll_square(dealer, avoiding=hemmed_in)
    state.blobs += [Blob(state.mover, square) for square in squares]
    dealer.announce(events.BlobsLanded(state.mover, squares))


def _plant_flowers(state: State, dealer: Dealer) -> None:
    occupied = [blob.square for blob in state.blobs]
    for _ in range(FLOWERS):
        state.flowers.append(roll_square(dealer, avoiding=occupied + state.flowers))
    dealer.announce(events.FlowersPlanted(tuple(state.flowers)))
