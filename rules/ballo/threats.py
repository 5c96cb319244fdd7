"""How the game could end before a seat's next turn. No covered card has a say in it."""

from rules.ballo.big_top import is_jammed
from rules.ballo.components import DECK, JOKER, TENTS
from rules.ballo.state import View, clowns_total
from rules.engine import Seat, count


def warning(view: View) -> str:
    if view.ending or view.seat is None or view.seat in view.out:
        return ""
    clowns = [seat for seat in range(JOKER + 1, len(view.chips)) if seat not in view.out]
    if not view.stack_tops:
        return _in_the_follies(view, clowns)
    return _to_the_joker(view, clowns) if view.seat == JOKER else _to_a_clown(view, clowns)


def _in_the_follies(view: View, clowns: list[Seat]) -> str:
    dealt_after_next_trip = len(DECK) - view.in_car + len(clowns)
    if dealt_after_next_trip <= view.components.above_the_joker[0]:
        return ""
    return "The Joker may come out next trip. If no card then fits the Big Top, he wins."


def _to_a_clown(view: View, clowns: list[Seat]) -> str:
    if _could_get_ahead(view, [seat for seat in clowns if seat >= view.turn]):
        return "The Joker could win a showdown before your next turn."
    if _could_go_broke(view, len(clowns)):
        chips = count(view.chips[JOKER], "chip")
        return f"The Joker has {chips}, and could go broke before your next turn."
    return "If no card fits after a build, the fees run on until the Joker wins."


def _to_the_joker(view: View, clowns: list[Seat]) -> str:
    if not is_jammed(view) and _could_go_broke(view, len(clowns)):
        return "If you pass, the clowns could bankrupt you before your next turn."
    if all(view.chips[seat] < max(view.big_top_dice) for seat in clowns):
        return "If you pass, the clowns could all go out, and then you win."
    return ""


def _could_go_broke(view: View, builders: int) -> bool:
    cards = sum(min(view.tent_heights[tent], builders) for tent in TENTS)
    return cards > view.chips[JOKER]


def _could_get_ahead(view: View, payers: list[Seat]) -> bool:
    """By his next turn, if these clowns all decline to build."""
    lead, dice = view.chips[JOKER] - clowns_total(view.chips), sorted(view.big_top_dice)
    for seat in payers:
        fee = dice[-1]
        if fee > view.chips[seat]:
            lead += view.chips[seat]
        else:
            lead += 2 * fee
            dice = sorted([*dice[:-1], max(fee - 1, 1)])
    return lead > 0
