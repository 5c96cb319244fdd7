"""Who won, and why."""

from rules.engine import Outcome, Seat, count, listed, who
from rules.kites.components import SEATS, TURN_LIMIT
from rules.kites.state import Route, State
from rules.kites.words import cards_named


def outcome(state: State) -> Outcome | None:
    if not state.over:
        return None
    breakdown = [_explain(state, seat) for seat in SEATS]
    if state.victory is None:
        return Outcome(
            "limit of turns",
            f"Night fell after {TURN_LIMIT} turns. The higher score wins, then the higher kite.",
            [(state.scores[seat], state.kites[seat].height) for seat in SEATS],
            breakdown,
        )
    winner, route = state.victory
    feat = {
        Route.APEX: "reached the apex",
        Route.TOKENS: "collected all three dragon tokens",
        Route.POINTS: f"fought to {state.target} points",
    }[route]
    merit = [(int(seat == winner),) for seat in SEATS]
    return Outcome(route.value, f"{who(winner)} {feat}.", merit, breakdown)


def _explain(state: State, seat: Seat) -> str:
    points, tokens = count(state.scores[seat], "point"), count(len(state.tokens[seat]), "token")
    hand = listed(cards_named(sorted(state.hands[seat], reverse=True)))
    return f"Kite on {state.kites[seat]}, {tokens}, {points}. Left in hand: {hand}."
