"""A seat's secret orders: the board without the duchies."""

from render.duchies.current_round import draw_current_round
from render.duchies.layout import DUCHIES
from render.duchies.scenery import table
from render.kit import Canvas
from rules.duchies.state import View


def draw_hand(view: View) -> Canvas:
    canvas = Canvas(table(round(DUCHIES.top)))
    draw_current_round(canvas, view)
    return canvas
