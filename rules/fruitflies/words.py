"""The position in words, and what a choice would do to it."""

from rules.engine import Label, Seat, count, listed, sentence_case, who
from rules.fruitflies.components import CORNERS, FIELDS, SEATS, Card, Field, Fruit
from rules.fruitflies.orchard import Orchard, Target
from rules.fruitflies.scoring import victory_in
from rules.fruitflies.state import Deed, Mark, View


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
    lines = ["Each field is listed clockwise from its top left.", *_fields(view), *_shelter(view)]
    for seat in SEATS:
        fruits = listed(
            f"{fruit}s ({view.orchard.on_board(fruit)} growing, {view.orchard.spares(fruit)} spare)"
            for fruit in view.orchard.fruits_of(seat)
        )
        due = "either field" if view.due[seat] is None else view.due[seat]
        lines.append(
            f"{who(seat)} is {view.orchard.side(seat)}, has {fruits}, and rotates {due} next."
        )
    lines += [*map(_mark, view.marks), *_wind(view)]
    lines += [f"{who(seat)}'s next wind: {wind}." for seat, wind in enumerate(view.forecast)]
    if view.target:
        lines.append(f"{who(view.turn)} is aiming at the {view.target}.")
    return "\n".join(lines)


def losing(orchard: Orchard, seat: Seat, target: Target) -> Label:
    return Label(str(target), cost_of_losing(orchard, seat, target), move=f"Destroy the {target}")


def cost_of_losing(orchard: Orchard, seat: Seat, target: Target) -> str:
    assert target.fruit
    after = orchard.without(target)
    if victory := victory_in(after, seat):
        return f"It is the last one, so you {'win' if victory.seat == seat else 'lose'} the game"
    fields = count(len(after.reach(target.fruit)), "field")
    return f"Leaves {count(after.on_board(target.fruit), target.fruit)}, in {fields}"


def stakes(orchard: Orchard, seat: Seat, target: Target) -> str:
    """Empty unless taking the target could end the game."""
    victories = [
        victory_in(orchard.planted(target, fruit), seat) for fruit in orchard.senders(seat, target)
    ]
    if any(victory and victory.seat == seat for victory in victories):
        return "Can win the game"
    return f"Ousting your last {target.fruit} loses the game" if any(victories) else ""


def prospect(orchard: Orchard, target: Target, fruit: Fruit) -> str:
    after = orchard.planted(target, fruit)
    if victory := victory_in(after, orchard.grower(fruit)):
        result = f"you {'win' if victory.seat == orchard.grower(fruit) else 'lose'} the game"
    else:
        result = f"{fruit}s will be in {len(after.reach(fruit))} of the {len(FIELDS)} fields"
    return f"If the attack succeeds, {result}" if target.fruit else sentence_case(result)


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
    into = f", into {listed(reached)}" if reached else ""
    return [f"Last wind: {view.wind}{into}."]


def _shelter(view: View) -> list[str]:
    corners = [
        f"{field} {CORNERS[slot]}" for field in FIELDS for slot in view.components.sheltered(field)
    ]
    return [f"Sheltered from every wind: {listed(corners)}."] if corners else []


def _mark(mark: Mark) -> str:
    deed = {Deed.PLANTED: "planted", Deed.ATTACKED: "attacked with", Deed.DESTROYED: "destroyed"}
    die = "" if mark.die is None else f", and rolled {mark.die}"
    place = f"{mark.field} {CORNERS[mark.slot]}"
    return f"{place}: {who(mark.seat)} {deed[mark.deed]} {mark.fruit.with_article}{die}."
