"""The position in words, and what a choice would do to it."""

from rules.engine import Seat, count, listed, who
from rules.fruitflies.components import FIELDS, SEATS, SLOTS, Card, Field, Fruit, Spaces
from rules.fruitflies.orchard import Orchard, Target
from rules.fruitflies.scoring import victory_in
from rules.fruitflies.state import View


def spaces_named(spaces: Spaces) -> str:
    """'NW and NE', or for part of a field 'NW (space 1 or 2)'."""
    return listed(
        str(field)
        if len(slots) == len(SLOTS)
        else f"{field} (space {listed((slot + 1 for slot in slots), 'or')})"
        for field, slots in spaces.items()
    )


def status(view: View, seat: Seat) -> str:
    orchard = view.orchard
    reaches = (
        f"{fruit}s in {count(len(orchard.reach(fruit)), 'field')}"
        for fruit in orchard.fruits_of(seat)
    )
    return f"{orchard.side(seat)}, {', '.join(reaches)}"


def caption(view: View) -> str:
    return " ".join(["Four fields around a weathervane.", *_fields(view), *_wind(view)])


def describe(view: View) -> str:
    lines = ["Each field is listed clockwise from its top left.", *_fields(view)]
    for seat in SEATS:
        fruits = listed(
            f"{fruit}s ({view.orchard.on_board(fruit)} growing, {view.orchard.spares(fruit)} spare)"
            for fruit in view.orchard.fruits_of(seat)
        )
        due = "either field" if view.due[seat] is None else view.due[seat]
        lines.append(
            f"{who(seat)} is {view.orchard.side(seat)}, has {fruits}, and rotates {due} next."
        )
    return "\n".join(lines + _wind(view))


def cost_of_losing(orchard: Orchard, seat: Seat, target: Target) -> str:
    assert target.fruit
    after = orchard.without(target)
    if victory := victory_in(after, seat):
        return f"it is the last one, so you {'win' if victory.seat == seat else 'lose'} the game"
    fields = count(len(after.reach(target.fruit)), "field")
    return f"leaves {count(after.on_board(target.fruit), target.fruit)}, in {fields}"


def stakes(orchard: Orchard, seat: Seat, target: Target) -> str:
    """Empty unless taking the target could end the game."""
    victories = [
        victory_in(orchard.planted(target, fruit), seat) for fruit in orchard.senders(seat, target)
    ]
    if any(victory and victory.seat == seat for victory in victories):
        return "can win the game"
    return f"ousting your last {target.fruit} loses the game" if any(victories) else ""


def prospect(orchard: Orchard, target: Target, fruit: Fruit) -> str:
    after = orchard.planted(target, fruit)
    if victory := victory_in(after, orchard.grower(fruit)):
        result = f"you {'win' if victory.seat == orchard.grower(fruit) else 'lose'} the game"
    else:
        result = f"{fruit}s will be in {len(after.reach(fruit))} of the {len(FIELDS)} fields"
    return f"if the attack succeeds, {result}" if target.fruit else result


def _fields(view: View) -> list[str]:
    return [_field(view.orchard, field) for field in FIELDS]


def _field(orchard: Orchard, field: Field) -> str:
    cards = ", ".join(map(_card, orchard.fields[field]))
    return f"{field} ({who(orchard.host(field))}'s field): {cards}."


def _card(card: Card | None) -> str:
    if card is None:
        return "gap"
    return f"dormant {card.fruit}" if card.dormant else card.fruit


def _wind(view: View) -> list[str]:
    if view.wind is None:
        return []
    reached = view.components.downwind.get(view.wind)
    into = f", into {spaces_named(reached)}" if reached else ""
    return [f"Last wind: {view.wind}{into}."]
