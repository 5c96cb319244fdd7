"""What a card or a step would do to a move, in the order that the end of a move settles it."""

from collections.abc import Sequence

from rules.engine import Label, Seat, count, listed, rival, sentence_case
from rules.kites.components import DRAGON, DRAGON_TOKENS, Direction
from rules.kites.movement import Flight, Manoeuvre, is_open
from rules.kites.state import (
    View,
    can_plunder,
    flight_of,
    next_plunder,
    tokens_aloft,
    wins_by_scoring,
)
from rules.kites.words import card_mark, card_named


def flying(view: View, seat: Seat, manoeuvre: Manoeuvre, verb: str = "Fly") -> Label:
    """'Fly 6 up to f10': the card, its direction, and where it takes the kite."""
    flight, card = flight_of(view, seat).after(manoeuvre), manoeuvre.card
    return Label(
        f"{verb} {card_named(card, view.hand)} {manoeuvre.direction.words} to {flight.end}",
        arriving(view, flight),
        group="Fly a Dragon" if card == DRAGON else "",
        mark=card_mark(card),
    )


def arriving(view: View, flight: Flight) -> str:
    """What is on the flight's last hex, any steps still to come, and a retreat's price."""
    steps = f"then up to {count(flight.bonus, 'extra step')}" if len(flight.reach) > 1 else ""
    if not flight.may_stop:
        return sentence_case(steps)
    if loss := _loss(view, flight):
        return f"Ending there {loss}"
    way = sentence_case(", ".join(filter(None, [_landmarks(view, flight), steps])))
    price = f"Ending there {_price(view, flight)}" if flight.retreat else ""
    return ". ".join(filter(None, [way, price]))


def stopping(view: View, flight: Flight) -> str:
    if loss := _loss(view, flight):
        return sentence_case(loss)
    effects = [_price(view, flight)] if flight.retreat else []
    if flight.end == view.components.apex:
        effects.append("wins at the apex")
    elif _takes_third_token(view, flight):
        effects.append("wins with your third dragon token")
    else:
        if _takes_token(view, flight):
            effects.append("takes a dragon token")
        if any(card.windy for card in flight.cards):
            effects.append("rolls the wind")
        if flight.end == view.kites[rival(flight.seat)]:
            effects.append("starts a fight")
    return sentence_case(", then ".join(effects))


def gain(view: View, seat: Seat, points: int) -> str:
    """What the seat gets by scoring in the present fight."""
    scored = count(points, "point")
    return f"{scored} and a token" if can_plunder(view, seat) else scored


def why_not_flown(view: View, seat: Seat, typed: Sequence[str]) -> str:
    """If the words name a number that cannot be played."""
    flight = flight_of(view, seat)
    flyable = {each.card.value for each in flight.manoeuvres(view.hand)}
    for direction in Direction:
        if str(direction.value) in typed and direction.value not in flyable:
            if all(card.value != direction.value for card in view.hand):
                return f"You hold no {direction.value}."
            if is_open(flight.edition, flight.end, direction, flight.wind):
                return "A retreat must end on another hex."
            return f"The wind or the edge of the sky bars a {direction.value} from here."
    return ""


def _landmarks(view: View, flight: Flight) -> str:
    if flight.end == view.components.apex:
        return "onto the apex"
    if _takes_third_token(view, flight):
        return "onto your third token"
    found = ["a dragon token"] if _takes_token(view, flight) else []
    if flight.end == view.kites[rival(flight.seat)]:
        found.append("your rival")
    return f"onto {listed(found)}" if found else ""


def _price(view: View, retreat: Flight) -> str:
    return f"gives the attacker {gain(view, rival(retreat.seat), retreat.award)}"


def _loss(view: View, flight: Flight) -> str:
    """A retreat is paid for before it lands, so not even the apex can save it."""
    attacker = rival(flight.seat)
    if not flight.retreat or not wins_by_scoring(view, attacker, flight.award):
        return ""
    on_points = view.scores[attacker] + flight.award >= view.target
    feat = f"reaches {view.target} points" if on_points else "takes a third token"
    return f"loses you the game: the attacker first {feat}"


def _is_plundered(view: View, flight: Flight) -> bool:
    return flight.retreat and view.plunder


def _takes_token(view: View, flight: Flight) -> bool:
    if flight.end not in tokens_aloft(view):
        return False
    from_the_sky = _is_plundered(view, flight) and not view.tokens[flight.seat]
    return not (from_the_sky and flight.end == next_plunder(view))


def _takes_third_token(view: View, flight: Flight) -> bool:
    holds_two = len(view.tokens[flight.seat]) == DRAGON_TOKENS - 1
    return holds_two and not _is_plundered(view, flight) and _takes_token(view, flight)
