"""The position in words."""

from math import comb

from rules.engine import Seat, count, listed, who
from rules.valley.components import (
    COMBINATIONS_BY_WORTH,
    SAND_THAT_BURIES,
    SMALLEST_SET,
    Colour,
    Wind,
    named,
)
from rules.valley.sets import best_sets, worth
from rules.valley.state import Gust, Phase, View, winds_left

SETS = "Sets"
DISCARDS = "Discards"
WORTH_A_WARNING = 1 / 500
"""The least chance that the sandstorms run out before a player is next asked."""


def status(view: View, seat: Seat) -> str:
    tomb = view.tombs[seat]
    artifacts = count(tomb.artifacts, "artifact")
    if tomb.buried:
        return f"{artifacts}, buried"
    return f"{artifacts}, {count(tomb.cards, 'card')}, {tomb.sand} sand"


def secrets(view: View) -> str:
    return f"Hand: {named(view.hand) or 'no cards'}"


def warning(view: View) -> str:
    """A hand that is played or buried passes for as many rounds as it takes to draw a set."""
    storms, seats = view.sandstorms_left, len(view.tombs)
    if view.phase is Phase.OVER:
        return ""
    if not storms:
        return "No sandstorm is left, so the game now plays itself out, apart from bidding."
    chance = comb(SMALLEST_SET * seats, storms) / comb(view.in_deck, storms)
    if storms > seats and chance < WORTH_A_WARNING:
        return ""
    left = "1 is" if storms == 1 else f"{storms} are"
    return f"The game plays itself out after the last sandstorm, and {left} left."


def caption(view: View) -> str:
    return " ".join([f"{len(view.tombs)} tombs in a desert cliff.", *_valley(view)])


def describe(view: View) -> str:
    lines = [f"A tomb is buried at {SAND_THAT_BURIES} sand.", *_valley(view)]
    for seat, tomb in enumerate(view.tombs):
        if tomb.haul:
            sets = "; ".join(map(named, tomb.haul))
            lines.append(f"{who(seat)} just scored {worth(tomb.haul)}: {sets}.")
    if view.auction:
        bidders, bid, leader = view.auction
        standing = "no bid yet" if leader is None else f"{who(leader)} bids {bid}"
        lines.append(f"Auction between {listed(map(who, bidders))}: {standing}.")
    if view.hand:
        now = "" if view.phase is Phase.OVER else f" It is worth {worth(best_sets(view.hand))} now."
        lines.append(f"Your hand: {named(view.hand)}.{now}")
    return "\n".join(lines)


def sheets(view: View) -> dict[str, str]:
    table = [
        f"**{count(pays, 'artifact')}:** {listed((kind.name for kind in kinds), 'or')}."
        for pays, kinds in COMBINATIONS_BY_WORTH.items()
    ]
    left = winds_left(view)
    gone = (named(card for card in view.discards if card.colour is each) for each in Colour)
    discards = [
        "Each colour has three 1s, three 2s, two 3s, two 4s and one 5.",
        f"Played or lost: {'; '.join(filter(None, gone)) or 'nothing yet'}.",
        f"Still in the wind deck: {'; '.join(f'{wind} × {left[wind]}' for wind in Wind)}.",
    ]
    return {SETS: "\n".join(table), DISCARDS: "\n".join(discards)}


def _valley(view: View) -> list[str]:
    lines = [f"{who(seat)}: {status(view, seat)}." for seat in range(len(view.tombs))]
    storms = count(view.sandstorms_left, "sandstorm")
    lines.append(f"The deck holds {count(view.in_deck, 'card')}, with {storms}.")
    return [*lines, _last_wind(view.gusts[-1])] if view.gusts else lines


def _last_wind(gust: Gust) -> str:
    struck = f" It struck {listed(map(who, gust.struck))}." if gust.struck else ""
    return f"Last wind, drawn by {who(gust.drawer)}: {gust.wind}.{struck}"
