"""The position in words."""

from rules.engine import Seat, count, listed, who
from rules.leaves.components import LEAVES_IN_YARD, TURN_LIMIT, Direction
from rules.leaves.missions import colours, species
from rules.leaves.scoring import final_scores, points
from rules.leaves.state import View

COLLECTIONS = "Collections"
_MOST_CAUGHT = 18
"""In one round of turns. Four or more players could catch more, but 14 is the most seen."""


def status(view: View, seat: Seat) -> str:
    return count(points(view)[seat], "point")


def warning(view: View) -> str:
    if view.turns + view.seats >= TURN_LIMIT:
        return f"This is your last turn: the game is scored after {TURN_LIMIT}."
    if view.in_bag <= min(LEAVES_IN_YARD * view.seats, _MOST_CAUGHT):
        left = count(view.in_bag, "leaf", "leaves")
        return f"The game ends when the bag is empty, and it is down to {left}."
    return ""


def secrets(view: View) -> str:
    if view.mission is None:
        return ""
    mission = view.components.missions[view.mission]
    return (
        f"Wind cards: {', '.join(map(str, view.hand))}\n"
        f"Mission: **{view.mission}**, {mission.task} (+{mission.points})"
    )


def caption(view: View) -> str:
    return " ".join(["The schoolyard, 10 squares by 10.", *_yard(view)])


def describe(view: View) -> str:
    lines = ["Columns run a to j from west to east, and rows 1 to 10 from south to north."]
    lines += _yard(view)
    if view.gust:
        steps = zip(view.gust.children_from, view.children, strict=True)
        told = (f"{who(seat)} {a} to {b}" for seat, (a, b) in enumerate(steps) if a != b)
        lines.append(f"Last steps: {', '.join(told) or 'none'}.")
        caught = enumerate(view.gust.points_caught)
        if catches := [f"{who(seat)} {count(n, 'point')}" for seat, n in caught if n]:
            lines.append(f"Just caught: {', '.join(catches)}.")
    for seat in () if view.over else view.queued_by:
        card = view.queued if seat == view.seat else "hidden"
        lines.append(f"Face-down wind: {who(seat)}'s ({card}).")
    return "\n".join(lines)


def sheets(view: View) -> dict[str, str]:
    lines = [
        f"{who(seat)}: {listed(sorted(held))} "
        f"({count(colours(held), 'colour')}, {species(held)} species)."
        for seat, held in enumerate(view.collections)
    ]
    for direction in Direction:
        strengths = sorted(wind.strength for wind in view.discards if wind.direction == direction)
        lines.append(f"{direction} winds discarded: {', '.join(map(str, strengths)) or 'none'}.")
    return {COLLECTIONS: "\n".join(lines)}


def _yard(view: View) -> list[str]:
    children = (f"{who(seat)} on {square}" for seat, square in enumerate(view.children))
    leaves = (f"{leaf} on {square}" for square, leaf in sorted(view.yard))
    lines = [
        f"Children: {', '.join(children) or 'none yet'}.",
        f"Leaves: {', '.join(leaves) or 'none yet'}.",
        f"The bag holds {count(view.in_bag, 'leaf', 'leaves')}.",
    ]
    if view.gust:
        lines.append(f"Last wind: {view.gust.wind}.")
    if view.over:
        scores = (
            f"{who(seat)} {sum(each)} ({each.leaves} from leaves)"
            for seat, each in enumerate(final_scores(view))
        )
        lines.append(f"Final scores, with bonuses: {', '.join(scores)}.")
    return lines
