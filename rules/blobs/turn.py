"""The parts of a turn that happen by themselves: growing before the move, and eating after it."""

from collections.abc import Sequence

from rules.blobs import events
from rules.blobs.board import blobs_of
from rules.blobs.components import (
    BOARD_SIZE,
    FLOWERS,
    ROUND_LIMIT,
    SLUG_STEPS,
    Blob,
    Form,
    Token,
    hat,
)
from rules.blobs.state import Phase, State
from rules.engine import Dealer, Square


def begin_turn(state: State, dealer: Dealer) -> None:
    """A slug must say whether it splits before it learns what grows."""
    if _has_slug(state):
        state.phase = Phase.SPLITTING
    else:
        grow_then_move(state, dealer)


def grow_then_move(state: State, dealer: Dealer) -> None:
    if len(state.flowers) < FLOWERS:
        _draw_from_hat(state, dealer)
    if _has_slug(state):
        state.phase = Phase.MOVING_SLUG
        state.slug_steps = SLUG_STEPS
    else:
        state.phase = Phase.MOVING_BLOBITES
        # A stunned blobite is dealt with first, so that its partner's move ends the turn.
        blobites = blobs_of(state.mover, state.blobs)
        state.unmoved = sorted(blobites, key=lambda blobite: not blobite.stunned)


def end_turn(state: State, dealer: Dealer) -> None:
    _recover(state)
    merge_if_together(state, dealer)
    meals = _eat(state, dealer)
    if state.trails or meals:
        state.last_trails, state.last_meals = tuple(state.trails), meals
    state.trails, state.drawn = [], None

    ends_round = state.mover == state.seats - 1
    if state.eaten[state.mover] >= state.target or (ends_round and state.round == ROUND_LIMIT):
        state.phase = Phase.OVER
        return
    if ends_round:
        state.round += 1
    state.mover = (state.mover + 1) % state.seats
    begin_turn(state, dealer)


def merge_if_together(state: State, dealer: Dealer) -> None:
    match blobs_of(state.mover, state.blobs):
        case [one, other] if one.square == other.square:
            slug = Blob(state.mover, one.square, Form.SLUG)
            state.blobs.remove(other)
            state.change(one, into=slug)
            dealer.announce(events.BlobitesMerged(slug))


def roll_square(dealer: Dealer, avoiding: Sequence[Square]) -> Square:
    """One die gives the column, and the other the row."""
    while True:
        column, row = dealer.roll(BOARD_SIZE), dealer.roll(BOARD_SIZE)
        square = Square(column - 1, row - 1)
        if square not in avoiding:
            return square
        dealer.announce(events.DiceRerolled(square))


def _draw_from_hat(state: State, dealer: Dealer) -> None:
    state.drawn = dealer.pick(hat(state.flowers))
    if state.drawn is Token.FLOWER:
        square = roll_square(dealer, avoiding=state.flowers)
        state.flowers.append(square)
        dealer.announce(events.FlowerGrew(state.mover, square))
    else:
        dealer.announce(events.DecoyDrawn(state.mover))


def _recover(state: State) -> None:
    for blob in blobs_of(state.mover, state.blobs):
        if blob.stunned:
            state.change(blob, into=blob._replace(stunned=False))


def _eat(state: State, dealer: Dealer) -> tuple[Square, ...]:
    seat = state.mover
    squares = [blob.square for blob in blobs_of(seat, state.blobs)]
    meals = tuple(square for square in squares if square in state.flowers)
    for square in meals:
        state.flowers.remove(square)
        state.eaten[seat] += 1
    if meals:
        dealer.announce(events.FlowersEaten(seat, meals, state.eaten[seat], state.target))
    return meals


def _has_slug(state: State) -> bool:
    return any(blob.form is Form.SLUG for blob in blobs_of(state.mover, state.blobs))
