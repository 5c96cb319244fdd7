"""The position in words."""

from collections import Counter
from itertools import groupby

from rules.engine import Seat, count, listed, who
from rules.kites.components import COLUMNS, SEATS, WIND_SYMBOL, Direction, Hex
from rules.kites.movement import Flight, Manoeuvre
from rules.kites.state import View, tokens_aloft


def weather(wind: Direction) -> str:
    return f"{wind.words}, so {wind}s fly one hex farther and {wind.opposite}s are barred"


def spell_manoeuvre(flight: Flight, manoeuvre: Manoeuvre) -> str:
    """'6 ↑ f10': the card, its direction, and where it takes the kite."""
    return f"{manoeuvre.card} {manoeuvre.direction.arrow} {flight.after(manoeuvre).end}"


def status(view: View, seat: Seat) -> str:
    tokens, cards = count(len(view.tokens[seat]), "token"), count(view.hand_sizes[seat], "card")
    return f"on {view.kites[seat]}, {tokens}, {count(view.scores[seat], 'point')}, {cards}"


def secrets(view: View) -> str:
    if not view.hand:
        return ""
    key = f" ({WIND_SYMBOL} rolls the wind)" if any(card.windy for card in view.hand) else ""
    return f"Hand: {', '.join(map(str, view.hand))}{key}"


def caption(view: View) -> str:
    return " ".join(
        [f"A pyramid of hexes in the sky, with its apex on {view.components.apex}.", *_sky(view)]
    )


def describe(view: View) -> str:
    components = view.components
    directions = ", ".join(f"{direction} {direction.words}" for direction in Direction)
    discards = sorted(Counter(view.discards).items(), reverse=True)
    tally = ", ".join(f"{card} ×{number}" for card, number in discards)
    return "\n".join(
        [
            _geography(components.sky),
            f"Cards fly: {directions}, Dragon any way.",
            f"To win: the apex on {components.apex}, all three tokens, or {view.target} points.",
            *_sky(view),
            f"Handler track, from the left: {', '.join(map(str, components.track))}.",
            *(_handler(view, seat) for seat in SEATS),
            f"Discards: {tally or 'none'}.",
            *_under_way(view),
        ]
    )


def _geography(sky: frozenset[Hex]) -> str:
    columns = [list(column) for _, column in groupby(sorted(sky), key=lambda each: each.x)]
    left, right = COLUMNS[min(sky).x], COLUMNS[max(sky).x]
    feet = sorted({column[0].height for column in columns})
    return (
        f"A hex is named by its column, {left} to {right} from the left, and its height. "
        "Straight up or down changes the height by 2; a slanting step changes column and height "
        f"by 1. The columns' tops are {listed(column[-1] for column in columns)}; "
        f"their feet are at height {listed(feet, 'or')}."
    )


def _sky(view: View) -> list[str]:
    return [
        f"The wind blows {weather(view.wind)}.",
        *(f"{who(seat)} is {status(view, seat)}." for seat in SEATS),
        f"Dragon tokens in the sky: {', '.join(map(str, tokens_aloft(view))) or 'none'}.",
    ]


def _handler(view: View, seat: Seat) -> str:
    track, place = view.components.track, view.handlers[seat]
    return f"{who(seat)}'s handler is on {track[place]}, space {place + 1} of {len(track)}."


def _under_way(view: View) -> list[str]:
    lines = []
    if view.fighting:
        lines.append(f"{who(view.mover)} is attacking on {view.kites[view.mover]}.")
    if view.has_sealed:
        lines.append(f"The attacker's face-down card: {view.sealed or 'hidden'}.")
    if flight := view.flight:
        lines.append(f"Move so far: {listed(flight.cards)}, from {flight.start} to {flight.end}.")
    return lines
