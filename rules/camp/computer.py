"""The casual computer player: it tries each way to finish its turn, and the next seat's reply."""

from random import Random
from typing import Any

from rules.camp.board import Board
from rules.camp.components import CROWD, Cell, around
from rules.camp.state import Step, View, picked
from rules.camp.turn import Deed, Option, options
from rules.engine import Offer, Seat

WIN = 100.0
ROOM = 0.4
"""What it is worth to have somewhere to place a phage."""
EXPOSED = 1.5
"""The cost of leaving a phage where a rival can capture it."""
ALONE = 1.0
"""The cost of having one phage on the board, whose loss would end the game."""
LONE_SPORE = 3.0
"""The further cost if that is a spore, which takes a turn to place and so stays alone."""
RESTLESSNESS = 0.15
"""How much more a colony appeals with each round, so that a locked board is broken open."""
WHIM = 0.2
SHORTLIST = 2
"""How many ways to finish a turn are tested against the reply."""


def casual(view: View, offer: Offer, rng: Random) -> Any:
    return max(offer.choices, key=lambda choice: _appeal(view, choice) + WHIM * rng.random())


def _appeal(view: View, choice: Any) -> float:
    board, seat = view.board, view.to_move
    match view.step:
        case Step.LAY_STARTING_HEX:
            return -len(board.phages_beside(choice))
        case Step.PLACE_STARTING_PHAGE:
            return len(board.steps(choice))
        case Step.CHOOSE_ACTION:
            return max(_best_finish(view, after) for after in _tries(board, seat, choice))
        case Step.PLACE_PHAGE:
            return _best_finish(view, board.with_phage(seat, choice))
        case Step.PICK_PHAGE:
            return max(_best_finish(view, after) for after in _stepped(board, choice))
        case Step.MOVE_PHAGE:
            return _best_finish(view, board.with_phage_moved(picked(view), choice))
        case Step.LAY_HEX | Step.MOVE_HEX:
            return _use_of(board, seat, choice)
        case Step.PICK_HEX:
            return -_use_of(board, seat, choice)
        case Step.PLACE_SPORE:
            return _best_finish(view, board.with_spore(seat, choice), spore=choice)
        case Step.FOLLOW_UP:
            return _best(view, _followed(board, seat, choice, view.spore))
        case Step.PICK_PARTNERS:
            return _best(view, [board.with_colony(picked(view), choice)])


def _tries(board: Board, seat: Seat, action: Step) -> list[Board]:
    """What a main action could lead to. Of the many hex moves, only the likeliest is tried."""

    def use(cell: Cell) -> float:
        return _use_of(board, seat, cell)

    match action:
        case Step.PLACE_PHAGE:
            return [board.with_phage(seat, cell) for cell in board.placements(seat)]
        case Step.PICK_PHAGE:
            return [after for phage in board.phages_of(seat) for after in _stepped(board, phage)]
        case Step.LAY_HEX:
            return [board.with_hex(seat, max(board.rim, key=use))]
        case _:
            lifted = min(board.movable_hexes(), key=use)
            return [board.with_hex_moved(lifted, max(board.landings(lifted), key=use))]


def _stepped(board: Board, phage: Cell) -> list[Board]:
    return [board.with_phage_moved(phage, cell) for cell in board.steps(phage)]


def _use_of(board: Board, seat: Seat, cell: Cell) -> float:
    """A hex is useful beside the seat's own phages, and where the board is tightly packed."""
    own = any(board.phages[each] == seat for each in board.phages_beside(cell))
    return 2 * own + sum(each in board.hexes for each in around(cell)) / 2


def _best_finish(view: View, board: Board, spore: Cell | None = None) -> float:
    return _best(view, _finishes(board, view.to_move, view.round, spore))


def _best(view: View, boards: list[Board]) -> float:
    seat = view.to_move
    shortlist = sorted(boards, key=lambda board: _judge(board, seat))[-SHORTLIST:]
    return max(
        _judge(_after_reply(board, seat, view.round), seat)
        + RESTLESSNESS * view.round * (seat in board.colonies)
        for board in shortlist
    )


def _after_reply(board: Board, seat: Seat, round: int) -> Board:
    """The board once the next seat has taken its greediest turn, leaving the hexes alone."""
    rival = (seat + 1) % board.seats
    if board.collapsed() or rival in board.colonies:
        return board
    openings = [
        board,
        *_tries(board, rival, Step.PLACE_PHAGE),
        *_tries(board, rival, Step.PICK_PHAGE),
    ]
    round += rival == 0
    replies = (after for opening in openings for after in _finishes(opening, rival, round, None))
    return max(replies, key=lambda reply: _judge(reply, rival))


def _finishes(board: Board, seat: Seat, round: int, spore: Cell | None) -> list[Board]:
    choices = [] if board.collapsed() else options(board, seat, round, spore)
    return [after for choice in (None, *choices) for after in _followed(board, seat, choice, spore)]


def _followed(board: Board, seat: Seat, option: Option | None, spore: Cell | None) -> list[Board]:
    if option is None:
        return [board]
    if option.deed is Deed.CAPTURE:
        return [board.with_capture(seat, option.phage)]
    return [board.with_colony(option.phage, pair) for pair in board.partners(option.phage, spore)]


def _judge(board: Board, seat: Seat) -> float:
    """How well the seat stands, once every colony has burst."""
    if board.collapsed():
        return _verdict(board, seat)
    fruiting = seat in board.colonies
    if board.colonies:
        for owner, colony in board.colonies.items():
            board = board.with_spore(owner, colony.cell)
        if board.collapsed():
            return _verdict(board, seat) / 2
    own = board.phages_of(seat)
    worth = _lead(board, seat) + ROOM * bool(board.placements(seat))
    worth -= EXPOSED * any(len(board.phages_beside(phage)) >= CROWD for phage in own)
    return worth - (ALONE + LONE_SPORE * fruiting) * (len(own) == 1)


def _verdict(board: Board, seat: Seat) -> float:
    scores = [board.score(each) for each in range(board.seats)]
    return WIN / scores.count(max(scores)) if scores[seat] == max(scores) else -WIN


def _lead(board: Board, seat: Seat) -> float:
    rivals = [board.score(each) for each in range(board.seats) if each != seat]
    return board.score(seat) - (max(rivals) + sum(rivals) / len(rivals)) / 2
