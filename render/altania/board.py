"""What the question is about: the market, a neighbourhood or the whole city."""

from render.altania.battle import draw_battle
from render.altania.city import Targets, draw_city
from render.altania.market import draw_market, draw_stalls
from render.altania.scenery import streets
from render.altania.sidebar import draw_sidebar
from render.altania.window import WHOLE_CITY, Window
from render.kit import Canvas
from rules.altania import city
from rules.altania.movement_decisions import PickUnit
from rules.altania.purchase_decisions import Purchase
from rules.altania.shortcuts import Finish, Send
from rules.altania.state import Plan, View
from rules.engine import Offer, Square


def draw_board(view: View, offer: Offer | None) -> Canvas:
    if offer and isinstance(offer.decision, Purchase):
        return draw_market(view, offer.choices)
    canvas, targets = Canvas(streets()), _targets(view, offer)
    draw_city(canvas, view, _window(view, targets) if offer else WHOLE_CITY, targets)
    draw_sidebar(canvas, view)
    if view.battle:
        draw_battle(canvas, view, view.battle)
    else:
        choices = offer.choices if offer else ()
        draw_stalls(canvas, view, [each.buy for each in choices if isinstance(each, Finish)])
    return canvas


def _targets(view: View, offer: Offer | None) -> Targets:
    framed: list[Square] = []
    named: list[Square] = []
    for choice in offer.choices if offer else ():
        match choice:
            case Square():
                framed.append(choice)
            case Plan(refuge=Square() as refuge):
                framed.append(refuge)
            case Send(to=square):
                named.append(square)
            case int() if offer and isinstance(offer.decision, PickUnit):
                framed.append(view.units[choice].square)
    return Targets(list(dict.fromkeys(framed)), list(dict.fromkeys(framed + named)))


def _window(view: View, targets: Targets) -> Window:
    if view.battle:
        square = view.battle.square
        return Window.around([square, *city.NEIGHBOURS[square], *targets.named])
    if view.turn.chosen:
        return Window.around([view.units[view.turn.chosen].square, *targets.named])
    return WHOLE_CITY
