"""What speaks for a choice, as a hint says it."""

from collections.abc import Sequence

from rules.camp.board import Board, Pair
from rules.camp.components import CROWD, Cell, around
from rules.camp.state import Step
from rules.camp.words import hexes_named
from rules.engine import Seat, count, listed, who

FOR_ACTION = {
    Step.PLACE_PHAGE: "One more phage on the board scores 1, and makes you harder to wipe out.",
    Step.PICK_PHAGE: "A step can leave a crowd or close in on a rival, and spends no phage.",
    Step.LAY_HEX: "A new hex can make room for your phages, and none of them has to move.",
    Step.PICK_HEX: "Moving a hex can take room from a rival or give it to you, and spends nothing.",
}


def for_start(board: Board, cell: Cell) -> str:
    if not board.phages:
        return "The board is empty, so one place is as good as another."
    steps = count(board.distances()[cell], "step")
    return f"That is {steps} from the nearest phage. Three or more leave yours room to grow."


def for_phage(after: Board, cell: Cell) -> str:
    seat, near = after.phages[cell], after.phages_beside(cell)
    if after.collapsed():
        return f"It ends the game, and you score {after.score(seat)}."
    if prey := [each for each in after.crowded() if after.phages[each] != seat]:
        return f"You can then capture the phage on hex {hexes_named(after, prey, 'or')}."
    if len(near) >= CROWD:
        return f"It joins {len(near)} other phages there, although that lets a rival capture it."
    company = count(len(near), "other phage") if near else "no other phage"
    room = count(len(after.steps(cell)), "empty hex", "empty hexes")
    return f"There it touches {room} and {company}, and a capture takes {CROWD}."


def for_space(board: Board, seat: Seat, space: Cell) -> str:
    owners = {board.phages[cell] for cell in board.phages_beside(space)}
    if seat in owners:
        return "A hex there touches your phage, which gives it room to grow or to step aside."
    if owners:
        return f"A hex there lets one more phage crowd {listed(map(who, sorted(owners)))}."
    return "A hex there touches no phage, so no rival can use it at once."


def for_lifting(board: Board, seat: Seat, cell: Cell) -> str:
    rivals = [
        each
        for each in range(board.seats)
        if each != seat
        and (cell in board.placements(each) or set(board.phages_of(each)) & set(around(cell)))
    ]
    if rivals:
        return f"It takes away a hex that {listed(map(who, rivals), 'or')} could use next."
    return "No rival can use that hex yet, and it may serve you better elsewhere."


def for_colony(board: Board, phage: Cell, pairs: Sequence[Pair]) -> str:
    rivals = {board.phages[cell] for pair in pairs for cell in pair} - {board.phages[phage]}
    if last := [each for each in sorted(rivals) if board.population(each) == 1]:
        return f"It can swallow {who(last[0])}'s last phage, which ends the game when it bursts."
    if rivals:
        return "It can take a rival's phage off the board, and your spore may land anywhere."
    return "Phages in a colony cannot be captured, and your spore may land anywhere."
