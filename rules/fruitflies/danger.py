"""The warning that the game can end before the player's next turn."""

from rules.engine import listed, rival, who
from rules.fruitflies.components import FIELDS, Field, Fruit, Wind
from rules.fruitflies.state import State, Step, downwind


def warning(view: State) -> str:
    """For the seat to move, since nobody else is ever asked."""
    return "" if view.victory else _of_spreading(view) or _of_wiping_out(view)


def _of_spreading(view: State) -> str:
    orchard, neighbour = view.orchard, rival(view.turn)
    fruits = sorted(orchard.fruits_of(neighbour), key=lambda fruit: -len(orchard.reach(fruit)))
    for fruit in fruits:
        missing = [field for field in FIELDS if field not in orchard.reach(fruit)]
        threat = f"{who(neighbour)} wins if their {fruit}s reach {listed(missing)}."
        in_one_turn = any(_in_reach(view, field) for field in missing)
        if len(missing) == 1 and in_one_turn:
            return threat
        in_two_turns = len(missing) == 1 or (len(missing) == 2 and in_one_turn)
        if in_two_turns and _becalmed(view) and fruit in orchard.sources(neighbour):
            return f"Your next wind is calm, and {threat}"
    return ""


def _of_wiping_out(view: State) -> str:
    """A last card counts, or one that this attack would leave. So do more, if each can be lost."""
    orchard, neighbour = view.orchard, rival(view.turn)
    for fruit in (*orchard.fruits_of(view.turn), *orchard.fruits_of(neighbour)):
        cards, own = orchard.on_board(fruit), orchard.grower(fruit) == view.turn
        attacked = own and any(_in_reach(view, field) for field in orchard.reach(fruit))
        losses = [_can_go_now(view, fruit), attacked, _may_have_to_go(view, fruit)]
        aimed_at = view.target is not None and view.target.fruit == fruit
        if cards <= max(1 + aimed_at, sum(losses)):
            last = f"last {fruit} goes" if cards == 1 else f"last {cards} {fruit}s go"
            return f"You lose if your {last}." if own else f"You win if {who(neighbour)}'s {last}."
    return ""


def _can_go_now(view: State, fruit: Fruit) -> bool:
    """Whether the question being asked can cost this fruit a card."""
    orchard, due = view.orchard, view.due[view.turn]
    if view.step is Step.MAKE_ROOM and due is not None:
        targets = orchard.crowded_out(due)
    elif view.step is Step.TORNADO:
        targets = orchard.in_tornado(view.turn)
    else:
        targets = [view.target] if view.target else orchard.targets(view.turn, downwind(view))
    return any(target.fruit == fruit for target in targets)


def _may_have_to_go(view: State, fruit: Fruit) -> bool:
    """Whether a tornado or its next full field would leave its grower no other fruit to give up."""
    orchard, grower = view.orchard, view.orchard.grower(fruit)
    choices, due = [orchard.in_tornado(grower)], view.due[grower]
    if due is not None and grower == view.turn and view.step is Step.MAKE_ROOM:
        due = orchard.beside(due)
    if due is not None and orchard.is_full(due):
        choices.append(orchard.crowded_out(due))
    return any({target.fruit for target in each} == {fruit} for each in choices)


def _in_reach(view: State, field: Field) -> bool:
    """Whether the neighbour's next wind can blow into this field."""
    return not view.forecast or field in view.components.downwind.get(
        view.forecast[rival(view.turn)], {}
    )


def _becalmed(view: State) -> bool:
    """Whether a calm is forecast for the seat to move, which gives the neighbour two turns."""
    return bool(view.forecast) and view.forecast[view.turn] is Wind.CALM
