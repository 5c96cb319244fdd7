"""How the game could end before the mover's next turn."""

from rules.blobs.board import blobs_of
from rules.blobs.components import BLOBITE_STEPS, FLOWERS, ROUND_LIMIT, SLUG_STEPS, Form
from rules.blobs.state import Phase, State
from rules.engine import Seat, Square, distance, who

MOST_MEALS = 2


def warning(view: State) -> str:
    if view.phase in (Phase.SETTING_UP, Phase.OVER):
        return ""
    if view.round == ROUND_LIMIT:
        return f"This is the last round: after {ROUND_LIMIT}, whoever has eaten most wins."
    if not (threats := _could_win(view)):
        return ""
    rival = max(threats, key=lambda seat: view.eaten[seat])
    score = f"{view.eaten[rival]} of {view.target} flowers"
    return f"{who(rival)} has {score}, and could win before your next turn."


def _could_win(view: State) -> list[Seat]:
    """The rivals who could, if each flower that can grow by their turn grew within their reach."""
    seats, threats = len(view.eaten), []
    room = FLOWERS - len(view.flowers)
    grown = int(view.phase is Phase.SPLITTING and room > 0)
    may_be_eaten = _in_reach(view, view.mover, pushed=False)
    has_slug_moved = view.phase is not Phase.MOVING_BLOBITES
    for step in range(1, seats):
        seat = (view.mover + step) % seats
        grown += bool(room or may_be_eaten)
        near = _in_reach(view, seat, pushed=has_slug_moved)
        if view.eaten[seat] + min(len(near) + grown, MOST_MEALS) >= view.target:
            threats.append(seat)
        may_be_eaten |= near
        has_slug_moved |= any(blob.form is Form.SLUG for blob in blobs_of(seat, view.blobs))
    return threats


def _in_reach(view: State, seat: Seat, *, pushed: bool) -> set[Square]:
    """A slug that moves first may push a blobite onto a flower, a square for each of its steps."""
    reached = set()
    for blob in blobs_of(seat, view.blobs):
        own_steps = 0 if blob.stunned else BLOBITE_STEPS
        steps = SLUG_STEPS if pushed or blob.form is Form.SLUG else own_steps
        reached |= {each for each in view.flowers if distance(blob.square, each) <= steps}
    return reached
