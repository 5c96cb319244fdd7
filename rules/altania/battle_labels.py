"""What each way of fighting, retreating or taking a hit promises, in the battle as it stands."""

from rules.altania import city, combat, words
from rules.altania.components import BASE_HITS, BATTLE_ROUND_LIMIT, Mecha
from rules.altania.state import Resolve, View
from rules.altania.unit_words import statistics
from rules.engine import Label, Seat, Square


def fight(view: View, resolve: Resolve) -> Label:
    battle, back = combat.current(view), combat.way_back(view)
    to = destination(view, battle.attacker, back) if back else "the nearest empty square"
    if battle.round == BATTLE_ROUND_LIMIT - 1:
        return Label(resolve, f"The last round: then you must retreat to {to}")
    if resolve is Resolve.TO_THE_END:
        return Label(resolve, f"No retreat until round {BATTLE_ROUND_LIMIT} forces one to {to}")
    if not back:
        return Label("Fight until you can retreat", "No square of your path has room for you now")
    promise = (
        "Then decide again"
        if resolve is Resolve.ONE_ROUND
        else "Pause once a hit would cost a mecha"
    )
    if _may_be_cut_off(view):
        return Label(resolve, f"{promise}, unless the garrison retreats to {back} and traps you")
    return Label(resolve, promise)


def retreat(view: View, seat: Seat, square: Square) -> Label:
    details = [words.ground(view, seat, square)]
    if friend := city.settled_at(view, seat, square):
        details.append(f"joins your {friend.name} for good")
    if city.is_home(view, seat, combat.current(view).square):
        details.append("your base fights on alone")
    return Label(f"Retreat to {square}", "; ".join(details))


def destination(view: View, seat: Seat, square: Square) -> str:
    """Where a retreat ends, with the join that it would make."""
    friend = city.settled_at(view, seat, square)
    return f"{square}, joining your {friend.name} for good" if friend else str(square)


def hit(view: View, seat: Seat, casualty: Mecha | None) -> Label:
    if casualty:
        return Label(f"Lose the {casualty.name}", f"{casualty.price} Kr; {statistics(casualty)}")
    if unit := combat.fighter(view, seat):
        detail = f"Your {unit.name} then has {unit.damage + 1} damage"
    elif combat.loss_is_near(view, seat):
        detail = "Your base falls, and you are out"
    else:
        detail = f"Your base then has {view.bases[seat] + 1} damage of {BASE_HITS}"
    return Label("Take the hit", detail)


def _may_be_cut_off(view: View) -> bool:
    """A base fights on when its garrison leaves, perhaps for the attacker's only way back."""
    battle, (back, *others) = combat.current(view), combat.ways_back(view)
    at_base = city.is_home(view, battle.defender, battle.square)
    return at_base and not others and back in combat.ways_out(view)
