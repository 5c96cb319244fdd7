"""What speaks for a choice, in a sentence."""

from rules.engine import Seat, count, rival, sentence_case
from rules.fruitflies.components import FIELDS, Field, Fruit
from rules.fruitflies.orchard import Orchard, Target
from rules.fruitflies.scoring import victory_in
from rules.fruitflies.state import View, downwind
from rules.fruitflies.words import cost_of_losing

FOR_PASSING = "Passing leaves your fields as they are, and does not fill one that has to rotate."


def for_rotating(view: View, field: Field) -> str:
    if view.orchard.is_full(field):
        return f"{field} is full, so you lose a fruit, but you choose where its new gap lies."
    if _open_gaps(view, view.orchard.rotated(field), field) == 0:
        return f"It turns the gap in {field} into the sheltered space, where nobody can plant."
    return f"{field} has a gap, so rotating it costs you no fruit."


def for_losing(view: View, seat: Seat, target: Target, *, then_rotates: bool) -> str:
    after = view.orchard.without(target)
    cost = cost_of_losing(view.orchard, seat, target)
    if then_rotates:
        after = after.rotated(target.field)
    if _open_gaps(view, after, target.field) == 0:
        return f"{cost}, and the gap ends up sheltered from the wind."
    return f"{cost}."


def for_aiming(view: View, seat: Seat, target: Target) -> str:
    def merit(fruit: Fruit) -> tuple[int, bool, int]:
        victory = victory_in(view.orchard.planted(target, fruit, downwind(view)), seat)
        result = 0 if victory is None else 1 if victory.seat == seat else -1
        reach = view.orchard.reach(fruit)
        return result, target.field not in reach, len(reach)

    return for_sending(view, seat, target, max(view.orchard.senders(seat, target), key=merit))


def for_sending(view: View, seat: Seat, target: Target, fruit: Fruit) -> str:
    before, (field, victim, _) = view.orchard, target
    after = before.planted(target, fruit, downwind(view))
    deed = f"On a 5 or 6, {fruit.with_article}" if victim else sentence_case(fruit.with_article)
    if victory := victory_in(after, seat):
        return f"{deed} there {'wins' if victory.seat == seat else 'loses'} the game."
    gains = []
    if field not in before.reach(fruit):
        gains.append(f"puts your {fruit}s in {len(after.reach(fruit))} of the {len(FIELDS)} fields")
    if victim and before.grower(victim) != seat and field not in after.reach(victim):
        gains.append(f"drives your neighbour's {victim}s out of {field}")
    if not victim and after.is_full(field) and before.host(field) == rival(seat):
        gains.append(f"fills {field}, which costs your neighbour a fruit when it rotates")
    elif not victim and not gains and before.host(field) == seat:
        gains.append("takes a gap that your neighbour could plant in")
    otherwise = f"makes {count(after.on_board(fruit), fruit)}, which are harder to wipe out"
    return f"{deed} there {' and '.join(gains) or otherwise}."


def _open_gaps(view: View, orchard: Orchard, field: Field) -> int:
    cards, sheltered = orchard.fields[field], view.components.sheltered(field)
    return sum(card is None and slot not in sheltered for slot, card in enumerate(cards))
