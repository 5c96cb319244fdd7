"""The position in words."""

from collections.abc import Sequence

from rules.blobs.board import blobs_of
from rules.blobs.components import DECOYS, FLOWERS, Blob, Form, Token
from rules.blobs.state import Phase, State, Trail
from rules.engine import Seat, count, listed, who


def status(view: State, seat: Seat) -> str:
    blobs = blobs_of(seat, view.blobs)
    score = f"{view.eaten[seat]} of {view.target} flowers"
    if any(blob.form is Form.SLUG for blob in blobs):
        return f"{score}, a slug"
    stunned = sum(blob.stunned for blob in blobs)
    return f"{score}, {count(stunned, 'blobite')} stunned" if stunned else score


def caption(view: State) -> str:
    return " ".join(["Planet X, 8 squares by 8.", _flowers(view), *_seats(view)])


def describe(view: State) -> str:
    lines = [
        "Columns run a to h from left to right, and rows 1 to 8 from bottom to top.",
        f"Round {view.round}. The first to eat {view.target} flowers wins.",
        _flowers(view),
        *([] if view.phase is Phase.SETTING_UP else [_hat(view)]),
        *_seats(view),
    ]
    if view.drawn is Token.FLOWER and view.flowers:
        lines.append(f"The flower on {view.flowers[-1]} has just grown.")
    if view.last_trails:
        lines.append(f"Last move: {_trails(view.last_trails)}.")
    if view.last_meals:
        lines.append(f"Last eaten: {listed(view.last_meals)}.")
    if view.trails:
        lines.append(f"This turn so far: {_trails(view.trails)}.")
    return "\n".join(lines)


def _flowers(view: State) -> str:
    return f"Flowers: {listed(sorted(view.flowers)) if view.flowers else 'none'}."


def _hat(view: State) -> str:
    return f"The hat holds {count(FLOWERS - len(view.flowers), 'flower')} and {DECOYS} decoys."


def _seats(view: State) -> list[str]:
    return [
        f"{who(seat)} has eaten {eaten}: {_blobs(blobs_of(seat, view.blobs))}."
        for seat, eaten in enumerate(view.eaten)
    ]


def _blobs(blobs: Sequence[Blob]) -> str:
    told = [f"{'stunned ' if blob.stunned else ''}{blob.form} on {blob.square}" for blob in blobs]
    return ", ".join(told) or "no blobs yet"


def _trails(trails: Sequence[Trail]) -> str:
    return ", ".join(
        f"{who(seat)} {'was pushed' if pushed else 'moved'} from {route[0]} to {route[-1]}"
        for seat, route, pushed in trails
    )
