"""The position in words."""

from rules.engine import Seat, count, listed, who
from rules.fruitflies.components import CORNERS, FIELDS, SEATS, Card, Field
from rules.fruitflies.orchard import Orchard
from rules.fruitflies.state import Deed, Mark, State


def status(view: State, seat: Seat) -> str:
    orchard = view.orchard
    reaches = (
        f"{fruit}s in {count(len(orchard.reach(fruit)), 'field')}"
        for fruit in orchard.fruits_of(seat)
    )
    return f"{orchard.side(seat)}, {', '.join(reaches)}"


def caption(view: State) -> str:
    return " ".join(["Four fields around a weathervane.", *_fields(view), *_wind(view)])


def describe(view: State) -> str:
    lines = ["Each field is listed clockwise from its top left.", *_fields(view), *_shelter(view)]
    for seat in SEATS:
        fruits = listed(
            f"{fruit}s ({view.orchard.on_board(fruit)} growing, {view.orchard.spares(fruit)} spare)"
            for fruit in view.orchard.fruits_of(seat)
        )
        due = "either field" if view.due[seat] is None else view.due[seat]
        holding = f"and has {fruits}" if view.victory else f"has {fruits}, and rotates {due} next"
        lines.append(f"{who(seat)} is {view.orchard.side(seat)}, {holding}.")
    lines += [*map(_mark, view.marks), *_wind(view)]
    if not view.victory:
        lines += [f"{who(seat)}'s next wind: {wind}." for seat, wind in enumerate(view.forecast)]
    if view.target:
        lines.append(f"{who(view.turn)} is aiming at the {view.target}.")
    return "\n".join(lines)


def _fields(view: State) -> list[str]:
    return [_field(view.orchard, field) for field in FIELDS]


def _field(orchard: Orchard, field: Field) -> str:
    cards = ", ".join(map(_card, orchard.fields[field]))
    return f"{field} ({who(orchard.host(field))}'s field): {cards}."


def _card(card: Card | None) -> str:
    if card is None:
        return "gap"
    return f"dormant {card.fruit}" if card.dormant else card.fruit


def _wind(view: State) -> list[str]:
    if view.wind is None:
        return []
    reached = view.components.downwind.get(view.wind)
    into = f", into {listed(reached)}" if reached else ""
    return [f"Last wind: {view.wind}{into}."]


def _shelter(view: State) -> list[str]:
    corners = [
        f"{field} {CORNERS[slot]}" for field in FIELDS for slot in view.components.sheltered(field)
    ]
    return [f"Sheltered from every wind: {listed(corners)}."] if corners else []


def _mark(mark: Mark) -> str:
    deed = {Deed.PLANTED: "planted", Deed.ATTACKED: "attacked with", Deed.DESTROYED: "destroyed"}
    die = "" if mark.die is None else f", and rolled {mark.die}"
    place = f"{mark.field} {CORNERS[mark.slot]}"
    return f"{place}: {who(mark.seat)} {deed[mark.deed]} {mark.fruit.with_article}{die}."
