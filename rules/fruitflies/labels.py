"""What each choice is called, and what it would do to the fields."""

from rules.engine import Label, count, sentence_case, who
from rules.fruitflies.components import CORNERS, FIELDS, Field, Fruit, places_matter, turned
from rules.fruitflies.orchard import Target
from rules.fruitflies.scoring import victory_in
from rules.fruitflies.state import State, Step


def rotating(view: State, field: Field) -> Label:
    if view.orchard.is_full(field):
        return Label(f"Rotate {field}", "It is full, so you lose a fruit")
    if not places_matter(view.edition):
        return Label(f"Rotate {field}")
    gap = view.orchard.fields[field].index(None)
    return Label(f"Rotate {field}", f"Its gap moves to {_after_rotating(view, field, gap)}")


def losing(view: State, target: Target) -> Label:
    return Label(str(target), _cost_of_losing(view, target), move=f"Destroy the {target}")


def aiming(view: State, target: Target) -> Label:
    if not target.fruit:
        return Label(f"Plant in {target.place}", _stakes(view, target))
    own = view.orchard.grower(target.fruit) == view.turn
    return Label(f"Attack your {target}" if own else f"Attack {target}", _stakes(view, target))


def sending(view: State, target: Target, fruit: Fruit) -> Label:
    prospect = _prospect(view, target, fruit)
    return Label(fruit.capitalize(), prospect, move=f"send {fruit.with_article}")


def _cost_of_losing(view: State, target: Target) -> str:
    assert target.fruit
    after = view.orchard.without(target)
    if victory := victory_in(after, view.turn):
        return (
            f"It is the last one, so you {'win' if victory.seat == view.turn else 'lose'} the game"
        )
    fields = count(len(after.reach(target.fruit)), "field")
    left = f"Leaves {count(after.on_board(target.fruit), target.fruit)} in {fields}"
    if target.slot is None:
        return left
    if view.step is Step.MAKE_ROOM:
        return f"{left}. The gap moves to {_after_rotating(view, target.field, target.slot)}"
    return f"{left}, and a gap {_exposure(view, target.field, target.slot)}"


def _stakes(view: State, target: Target) -> str:
    """With only one fruit to send, no question follows, so this says all that it would do."""
    senders = view.orchard.senders(view.turn, target)
    if len(senders) == 1:
        return _prospect(view, target, senders[0])
    winning = [
        fruit for fruit in senders if victory_in(view.orchard.planted(target, fruit), view.turn)
    ]
    if not winning:
        return _filling(view, target)
    fruit = "Either fruit" if winning == senders else sentence_case(winning[0].with_article)
    return (
        f"{fruit} wins the game if it succeeds" if target.fruit else f"{fruit} here wins the game"
    )


def _prospect(view: State, target: Target, fruit: Fruit) -> str:
    before, victim = view.orchard, target.fruit
    after = before.planted(target, fruit)
    result = f"{fruit}s will be in {len(after.reach(fruit))} of the {len(FIELDS)} fields"
    if victory := victory_in(after, view.turn):
        result = f"you {'win' if victory.seat == view.turn else 'lose'} the game"
    elif victim and after.reach(victim) != before.reach(victim):
        grower = before.grower(victim)
        whose = "your" if grower == view.turn else f"{who(grower)}'s"
        result += f", and {whose} {victim}s in {len(after.reach(victim))}"
    elif filling := _filling(view, target):
        result += f". {filling}"
    return f"If it succeeds, {result}" if victim else sentence_case(result)


def _filling(view: State, target: Target) -> str:
    if target.fruit or view.orchard.fields[target.field].count(None) > 1:
        return ""
    return f"Fills {target.field}, so a fruit must go before it rotates"


def _after_rotating(view: State, field: Field, slot: int) -> str:
    return f"the {CORNERS[turned(slot)]}, {_exposure(view, field, turned(slot))}"


def _exposure(view: State, field: Field, slot: int) -> str:
    return "in shelter" if slot in view.components.sheltered(field) else "open to the wind"
