"""What speaks for a square, in a sentence."""

from rules.blobs.board import SQUARES, routes
from rules.blobs.components import BLOBITE_STEPS, SLUG_STEPS, Blob, Form
from rules.blobs.state import View
from rules.engine import count
from rules.engine.squares import Square, distance


def for_stopping(view: View, blob: Blob, square: Square) -> str:
    if square in view.flowers:
        return f"Ending the turn on {square} eats the flower there."
    steps = SLUG_STEPS if blob.form is Form.SLUG else BLOBITE_STEPS
    free = [flower for flower in view.flowers if not _about_to_be_eaten(view, blob, flower)]
    reach = routes(blob._replace(square=square), steps, view.blobs)
    if near := [flower for flower in free if flower in reach]:
        return f"From {square} it is one move to the flower on {near[0]}."
    if closer := [each for each in free if distance(square, each) < distance(blob.square, each)]:
        flower = min(closer, key=lambda each: distance(square, each))
        return f"It comes closer to the flower on {flower}: {_steps(square, flower)} away."
    return f"From {square} one move covers {count(len(reach), 'square')}, for flowers yet to grow."


def for_staying_a_slug(view: View, slug: Blob) -> str:
    reach = routes(slug, SLUG_STEPS, view.blobs)
    for flower in view.flowers:
        if flower in reach and distance(slug.square, flower) > BLOBITE_STEPS:
            return f"The flower on {flower} is three steps away, which only a slug can go."
    return "A slug goes a step farther than a blobite, and can push enemy blobites aside."


def for_pushing(view: View, square: Square) -> str:
    if square in view.flowers:
        return f"The blobite misses its next move, though it can still eat the flower on {square}."
    if not view.flowers:
        return f"The blobite is stuck on {square} for a turn, where no flower grows now."
    flower = min(view.flowers, key=lambda each: distance(square, each))
    return f"The blobite is stuck for a turn, {_steps(square, flower)} from the nearest flower."


def for_placing(square: Square) -> str:
    near = sum(distance(square, other) <= BLOBITE_STEPS for other in SQUARES)
    return f"Flowers can grow anywhere, and {near} squares lie within two steps of {square}."


def _about_to_be_eaten(view: View, mover: Blob, flower: Square) -> bool:
    return any(blob.square == flower and blob != mover for blob in view.blobs)


def _steps(start: Square, end: Square) -> str:
    return count(distance(start, end), "step")
