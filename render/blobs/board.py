"""The squares: trails, flowers, blobs, and the targets of a choice."""

from collections.abc import Sequence
from itertools import pairwise

from render.blobs.creatures import AHEAD, Gaze, Mood, blobite, slug
from render.blobs.hat import draw_hat
from render.blobs.layout import GRID, SOIL
from render.blobs.pieces import crumbs, flower, impact, puddle, slime, sparkles
from render.blobs.scenery import planet
from render.blobs.scores import draw_scores
from render.kit import Canvas, between, palette, tag
from render.kit.palette import HIGHLIGHT, INK
from rules.blobs.components import Blob, Form, Token
from rules.blobs.play import MoveBlobite, MoveSlug, PushBlobite, SplitSlug
from rules.blobs.setup import StepAside
from rules.blobs.state import State, Trail
from rules.engine import Offer, Square, distance

_SQUARE = round(GRID.pitch)
_ALONE, _ON_A_FLOWER, _SHARING = 94, 78, 72
"""Sizes of a blob."""
_TARGET = palette.lighter(HIGHLIGHT, 0.6)


def draw_board(view: State, offer: Offer | None) -> Canvas:
    """The last move stays marked until the mover leaves a trail of their own."""
    canvas = Canvas(planet())
    targets = [each for each in offer.choices if isinstance(each, Square)] if offer else []
    trails, meals = (view.trails, ()) if view.trails else (view.last_trails, view.last_meals)

    for square in targets:
        canvas.panel(GRID.cell(square).inset(3), _TARGET, symbol="choice")
    if offer:
        canvas.panel(GRID.cell(_asked_about(offer).square).inset(-5), HIGHLIGHT, INK, "asked")
    _draw_slime(canvas, [trail for trail in trails if not trail.pushed])
    for square in meals:
        canvas.place(crumbs(_SQUARE), GRID.centre(square), "meal")
    for square in view.flowers:
        canvas.place(flower(_SQUARE), GRID.centre(square), f"flower:{square}")
    _draw_blobs(canvas, view, meals)
    _draw_pushes(canvas, [trail for trail in trails if trail.pushed])
    if view.drawn is Token.FLOWER:
        canvas.place(sparkles(_SQUARE), GRID.centre(view.flowers[-1]), "grown")
    _draw_tags(canvas, view, targets)

    draw_scores(canvas, view)
    draw_hat(canvas, view)
    return canvas


def _asked_about(offer: Offer) -> Blob:
    match offer.decision:
        case (
            StepAside(blob=blob)
            | MoveBlobite(blobite=blob)
            | SplitSlug(slug=blob)
            | MoveSlug(slug=blob)
            | PushBlobite(victim=blob)
        ):
            return blob
    raise ValueError(f"{offer.decision.name} is about no blob")


def _draw_slime(canvas: Canvas, trails: Sequence[Trail]) -> None:
    if not trails:
        return
    colour = palette.SEATS[trails[0].seat]
    wet, dark = palette.mix(SOIL, colour, 0.42), palette.darker(colour, 0.3)
    steps = [step for trail in trails for step in pairwise(map(GRID.centre, trail.route))]
    for trail in trails:
        canvas.place(puddle(wet), GRID.centre(trail.route[0]), "trail")
    for start, end in steps:
        across, down = round(end[0] - start[0]), round(end[1] - start[1])
        canvas.place(slime(across, down, wet), between(start, end))
    for start, end in steps:
        canvas.arrow(between(start, end, 0.1), between(start, end, 0.54), dark, 9)


def _draw_pushes(canvas: Canvas, pushes: Sequence[Trail]) -> None:
    for push in pushes:
        start, end = map(GRID.centre, push.route)
        canvas.place(impact(), between(start, end), "push")
        canvas.arrow(between(start, end, 0.36), between(start, end, 0.66), palette.RED, 8)


def _draw_tags(canvas: Canvas, view: State, targets: Sequence[Square]) -> None:
    """A tag keeps to the corner of a square that has something on it."""
    occupied = [*view.flowers, *(blob.square for blob in view.blobs)]
    for square in targets:
        x, y = GRID.centre(square)
        canvas.place(tag(str(square)), (x - 30, y - 40) if square in occupied else (x, y))


def _draw_blobs(canvas: Canvas, view: State, meals: Sequence[Square]) -> None:
    for square in sorted({blob.square for blob in view.blobs}):
        here = [blob for blob in view.blobs if blob.square == square]
        x, y = GRID.centre(square)
        size = _SHARING if len(here) > 1 else _ON_A_FLOWER if square in view.flowers else _ALONE
        for index, blob in enumerate(here):
            shift = (index - (len(here) - 1) / 2) * 40
            mood = Mood.STUNNED if blob.stunned else Mood.FED if square in meals else Mood.HUNGRY
            draw = slug if blob.form is Form.SLUG else blobite
            canvas.place(draw(blob.seat, size, mood, _gaze(view, blob)), (x + shift, y + shift / 2))
            canvas.note(f"{'stunned' if blob.stunned else blob.form}:{square}", GRID.cell(square))


def _gaze(view: State, blob: Blob) -> Gaze:
    """Every blob eyes the nearest flower."""
    if not view.flowers:
        return AHEAD
    here = blob.square
    meal = min(view.flowers, key=lambda square: distance(here, square))
    return (meal.x > here.x) - (meal.x < here.x), (meal.y < here.y) - (meal.y > here.y)
