"""The position in words."""

from collections import Counter

from rules.engine import Seat, count, listed, who
from rules.kites.components import APEX, SEATS, TRACK, WIND_SYMBOL, Direction
from rules.kites.flight import Flight, Manoeuvre
from rules.kites.state import View, tokens_aloft

_GEOGRAPHY = (
    "A hex is named by its column, a to k from the left, and its height. Straight up or down "
    "changes the height by 2; a slanting step changes column and height by 1. The columns' tops "
    "are a3, b6, c9, d12, e15, f18, g15, h12, i9, j6 and k3; their feet are at height 0 or 1."
)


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
    return " ".join([f"A pyramid of hexes in the sky, with its apex on {APEX}.", *_sky(view)])


def describe(view: View) -> str:
    directions = ", ".join(f"{direction} {direction.words}" for direction in Direction)
    discards = sorted(Counter(view.discards).items(), reverse=True)
    tally = ", ".join(f"{card} ×{number}" for card, number in discards)
    return "\n".join(
        [
            _GEOGRAPHY,
            f"Cards fly: {directions}, Dragon any way.",
            f"To win: the apex on {APEX}, all three tokens, or {view.target} points.",
            *_sky(view),
            f"Handler track, from the left: {', '.join(map(str, TRACK))}.",
            *(_handler(view, seat) for seat in SEATS),
            f"Discards: {tally or 'none'}.",
            *_under_way(view),
        ]
    )


def _sky(view: View) -> list[str]:
    return [
        f"The wind blows {weather(view.wind)}.",
        *(f"{who(seat)} is {status(view, seat)}." for seat in SEATS),
        f"Dragon tokens in the sky: {', '.join(map(str, tokens_aloft(view))) or 'none'}.",
    ]


def _handler(view: View, seat: Seat) -> str:
    place = view.handlers[seat]
    return f"{who(seat)}'s handler is on {TRACK[place]}, space {place + 1} of {len(TRACK)}."


def _under_way(view: View) -> list[str]:
    lines = []
    if view.fighting:
        lines.append(f"{who(view.mover)} is attacking on {view.kites[view.mover]}.")
    if view.has_sealed:
        lines.append(f"The attacker's face-down card: {view.sealed or 'hidden'}.")
    if flight := view.flight:
        lines.append(f"Move so far: {listed(flight.cards)}, from {flight.start} to {flight.end}.")
    return lines
