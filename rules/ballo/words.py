"""The position in words. Nothing here reads the computer's memory of covered cards."""

from rules.ballo.components import DECK, JOKER, TENTS, Tent, tent_name
from rules.ballo.state import LastMove, View, clowns_total
from rules.engine import Seat, count, listed, who


def status(view: View, seat: Seat) -> str:
    if seat in view.out:
        return "out"
    chips = count(view.chips[seat], "chip")
    return f"the Joker, {chips}" if seat == JOKER else chips


def secrets(view: View) -> str:
    return f"Card to place: **{view.card}**" if view.card else ""


def caption(view: View) -> str:
    return " ".join(["A circus with four tents and the Big Top.", *_fairground(view)])


def describe(view: View) -> str:
    lines = _fairground(view)
    step = "any rank higher" if view.fair_fight else "exactly one rank higher"
    lines.append(f"In a build, each card must be {step} than the one below. Aces are high.")
    if view.last_move:
        lines.append(_last_move(view, view.last_move))
    if view.holders:
        lines.append(f"Still to place on trip {view.trip}: {listed(map(who, view.holders))}.")
    return "\n".join(lines)


def _last_move(view: View, move: LastMove) -> str:
    tents = listed(map(tent_name, move.tents))
    if move.stack is None:
        return f"{who(move.seat)} last placed a card in {tents}."
    return f"{who(move.seat)} last built from {tents}, up to the {view.stack_tops[move.stack]}."


def _fairground(view: View) -> list[str]:
    lines = [_tent(view, tent) for tent in TENTS]
    dice = f"Its dice show {listed(view.big_top_dice)}"
    if view.stack_tops:
        stacks = listed(top.with_article for top in view.stack_tops)
        lines.append(f"The Big Top shows {stacks}. {dice}, so the fee is {max(view.big_top_dice)}.")
    else:
        depths = view.components.above_the_joker
        lines.append(f"The Big Top is empty. {dice}.")
        lines.append(
            f"The car has dealt {len(DECK) - view.in_car} cards; the Joker comes out after "
            f"{depths[0]} to {depths[-1]}."
        )
    joker, clowns = count(view.chips[JOKER], "chip"), clowns_total(view.chips)
    return [*lines, f"The Joker holds {joker}, and the clowns {clowns} together."]


def _tent(view: View, tent: Tent) -> str:
    top, height = view.tent_tops[tent], view.tent_heights[tent]
    contents = count(height, "card") if height else "empty"
    showing = f", {top.with_article} on top" if top else ""
    return f"{tent_name(tent).capitalize()} (die {view.tent_dice[tent]}): {contents}{showing}."
