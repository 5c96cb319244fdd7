"""The position in words."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from rules.engine import Seat, count, listed, who
from rules.kites.components import COLUMNS, DRAGON, SEATS, Card, Direction, Hex
from rules.kites.state import View, tokens_aloft

_PLUNDER = "An attack that scores takes a token: one of the defender's, or else the highest."


def weather(wind: Direction) -> str:
    return f"{wind.words}, so {wind}s fly one hex farther and {wind.opposite}s are barred"


def card_mark(card: Card | None) -> str:
    if card is None or card == DRAGON:
        return ""
    return f"{card.value}≈" if card.windy else f"{card.value}"


def card_named(card: Card, hand: Sequence[Card]) -> str:
    """Beside its windy twin a card is 'plain', so that each has a word to be typed by."""
    return f"plain {card}" if not card.windy and Card(card.value, True) in hand else str(card)


def cards_named(cards: Iterable[Card]) -> list[str]:
    """For a list, where 'windy 6, 6, 6' would read as three windy cards."""
    return [f"{card.value} (windy)" if card.windy else str(card) for card in cards]


def walk_named(start: int, end: int) -> str:
    """'two left'. It has no digit, so a typed card is never taken for a walk."""
    return f"{('one', 'two')[abs(end - start) - 1]} {'left' if end < start else 'right'}"


def status(view: View, seat: Seat) -> str:
    flight = view.flight
    kite = flight.end if flight and flight.seat == seat else view.kites[seat]
    tokens, cards = count(len(view.tokens[seat]), "token"), count(view.hand_sizes[seat], "card")
    return f"on {kite}, {tokens}, {count(view.scores[seat], 'point')}, {cards}"


def secrets(view: View) -> str:
    if not view.hand:
        return ""
    windy = any(card.windy for card in view.hand)
    key = ". Flying a windy card rolls the wind." if windy else ""
    return f"Hand: {', '.join(cards_named(view.hand))}{key}"


def caption(view: View) -> str:
    return " ".join(
        [f"A pyramid of hexes in the sky, with its apex on {view.components.apex}.", *_sky(view)]
    )


def describe(view: View) -> str:
    components = view.components
    directions = ", ".join(f"{direction} {direction.words}" for direction in Direction)
    discards = Counter(cards_named(sorted(view.discards, reverse=True)))
    tally = ", ".join(f"{card} ×{number}" for card, number in discards.items())
    track = ", ".join(f"{bonus} after a {direction}" for direction, bonus in components.track)
    return "\n".join(
        [
            _geography(components.sky),
            f"Cards fly: {directions}, Dragon any way.",
            f"To win: the apex on {components.apex}, all three tokens, or {view.target} points.",
            *([_PLUNDER] if view.plunder else []),
            *_sky(view),
            *(_trail(view, seat) for seat in SEATS if len(view.trails[seat]) > 1),
            f"Extra steps on the handler track, from the left: {track}.",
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
    reward = track[place].reward
    return f"{who(seat)}'s handler is on space {place + 1} of {len(track)}, where {reward}."


def _trail(view: View, seat: Seat) -> str:
    return f"{who(seat)} last flew {', '.join(map(str, view.trails[seat]))}."


def _under_way(view: View) -> list[str]:
    lines = []
    if view.fighting:
        lines.append(f"{who(view.mover)} is attacking on {view.kites[view.mover]}.")
    if view.has_sealed:
        lines.append(f"The attacker's face-down card: {view.sealed or 'hidden'}.")
    if flight := view.flight:
        flown = f"{listed(cards_named(flight.cards))}, from {flight.start} to {flight.end}"
        extra = f", with up to {count(flight.bonus, 'extra step')} to take" if flight.bonus else ""
        lines.append(f"Move so far: {flown}{extra}.")
    return lines
