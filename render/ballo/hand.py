"""A clown's card, beside the car that dealt it."""

from render.ballo.layout import NIGHT
from render.ballo.pieces import clown_car, face_up
from render.ballo.scenery import roadside
from render.kit import HEADING, TITLE, Canvas
from render.kit.palette import GOLD, PAPER
from rules.ballo.state import View


def draw_hand(view: View) -> Canvas:
    canvas = Canvas(roadside())
    canvas.text((300, 200), "Your card", TITLE, PAPER, halo=NIGHT)
    canvas.text((300, 270), f"from trip {view.trip}", HEADING, GOLD, halo=NIGHT)
    canvas.place(clown_car(), (310, 510))
    if view.card:
        canvas.place(face_up(view.card, 380), (780, 350))
    return canvas
