"""The casual computer player: it tries the likeliest ways to end its turn against the replies."""

from collections.abc import Iterator
from random import Random
from typing import Any

from rules.camp.board import Board
from rules.camp.components import CROWD, LAST_ROUND, Cell, around
from rules.camp.state import State, Step, picked
from rules.camp.turn import actions, finishes, followed, options
from rules.engine import Offer, Seat

SAFE_START = 3
"""Steps from the nearest phage. Any nearer, and the first of two seats can force a win."""
WIN = 1000.0
"""Half of it outweighs any mood, so a win is always taken and a loss always put off."""
SHARED_WIN = -8.0
"""It plays on for a win of its own, unless it is well behind."""
ROOM = 0.4
"""What it is worth to have somewhere to place a phage."""
EXPOSED = 1.5
"""The cost of leaving a phage where a rival can capture it."""
ALONE = 1.0
"""The cost of having one phage on the board, whose loss would end the game."""
LONE_SPORE = 20.0
"""The further cost if that is a spore, which takes a turn to place and so stays alone."""
RESTLESSNESS = 2.0
"""How much more a colony appeals with each round, so that a locked board is broken open."""
WHIM = 3.0
"""How far chance sways it, for each round played, so that no dance is repeated for ever."""
SHORTLIST = 2
"""How many ways to end a turn are tested against the replies. Those that lose do not count."""
REPLIES = 3
"""How many rivals' turns it looks ahead. At a larger table, too much changes before the rest."""


def casual(view: State, offer: Offer, rng: Random) -> Any:
    if view.round == 0:
        return max(offer.choices, key=lambda cell: (_safety(view, cell), rng.random()))
    seat = view.seat

    def mood(board: Board) -> float:
        restlessness = RESTLESSNESS if seat in board.colonies else 0
        return view.round * (restlessness + WHIM * rng.random())

    ways = [(choice, end, mood(end)) for choice in offer.choices for end in _ends(view, choice)]
    ways.sort(key=lambda way: _judge(way[1], seat) + way[2], reverse=True)
    tested, survived = [], 0
    for choice, end, extra in ways:
        worth = _after_replies(view, end)
        tested.append((worth + extra, choice))
        survived += worth > -WIN / 2
        if survived == SHORTLIST:
            break
    return max(tested, key=lambda pair: pair[0])[1]


def _safety(view: State, cell: Cell) -> int:
    """How far from the others the seat's first phage can be, up to far enough."""
    board = view.board
    if view.step is Step.LAY_STARTING_HEX:
        board = board.with_hex(view.seat, cell)
    return min(board.distances().get(cell, 0), SAFE_START)


def _ends(view: State, choice: Any) -> list[Board]:
    """The boards that the turn can end with, after this choice."""
    board, seat = view.board, view.seat
    if view.step is Step.FOLLOW_UP:
        return followed(board, seat, choice, view.spore)
    if view.step is Step.PICK_PARTNERS:
        return [board.with_colony(picked(view), choice)]
    spore = choice if view.step is Step.PLACE_SPORE else None
    return [end for each in _acted(view, choice) for end in finishes(each, seat, view.round, spore)]


def _acted(view: State, choice: Any) -> list[Board]:
    """The boards that the main action can end with, after this choice."""
    board, seat = view.board, view.seat
    match view.step:
        case Step.CHOOSE_ACTION:
            return _tries(board, seat, choice)
        case Step.PLACE_PHAGE:
            return [board.with_phage(seat, choice)]
        case Step.PICK_PHAGE:
            return _stepped(board, choice)
        case Step.MOVE_PHAGE:
            return [board.with_phage_moved(picked(view), choice)]
        case Step.LAY_HEX:
            likely = choice in _likely(board, seat, list(board.rim))
            return [board.with_hex(seat, choice)] if likely else []
        case Step.PICK_HEX:
            return _shifted(board, seat, choice)
        case Step.MOVE_HEX:
            likely = choice in _likely(board, seat, board.landings(picked(view)))
            return [board.with_hex_moved(picked(view), choice)] if likely else []
        case _:
            return [board.with_spore(seat, choice)]


def _tries(board: Board, seat: Seat, action: Step) -> list[Board]:
    match action:
        case Step.PLACE_PHAGE:
            return [board.with_phage(seat, cell) for cell in board.placements(seat)]
        case Step.PICK_PHAGE:
            return [after for phage in board.phages_of(seat) for after in _stepped(board, phage)]
        case Step.LAY_HEX:
            return [board.with_hex(seat, space) for space in _likely(board, seat, list(board.rim))]
        case _:
            return [
                after for cell in board.movable_hexes() for after in _shifted(board, seat, cell)
            ]


def _stepped(board: Board, phage: Cell) -> list[Board]:
    return [board.with_phage_moved(phage, cell) for cell in board.steps(phage)]


def _shifted(board: Board, seat: Seat, lifted: Cell) -> list[Board]:
    spaces = _likely(board, seat, board.landings(lifted))
    return [board.with_hex_moved(lifted, space) for space in spaces]


def _likely(board: Board, seat: Seat, spaces: list[Cell]) -> list[Cell]:
    """Of the many spaces for a hex, the most useful one, and the one most out of the way."""
    own, phages, hexes = set(board.phages_of(seat)), board.phages.keys(), board.hexes.keys()

    def use(space: Cell) -> tuple[bool, int]:
        return not own.isdisjoint(around(space)), len(hexes & around(space))

    remote = min(spaces, key=lambda space: len(phages & around(space)))
    return list(dict.fromkeys([max(spaces, key=use), remote]))


def _after_replies(view: State, board: Board) -> float:
    """How well the seat stands once the next rivals have taken their greediest turns."""
    seat, round = view.seat, view.round
    turns_left = (LAST_ROUND - round + 1) * board.seats - seat - 1
    if not turns_left or (_is_frozen(view, board) and _verdict(board, seat) == -WIN):
        return _verdict(board, seat)
    judge = _judge
    for step in range(1, min(board.seats - 1, REPLIES, turns_left) + 1):
        if board.collapsed():
            break
        laps, rival = divmod(seat + step, board.seats)
        judge = _verdict if step == turns_left else _judge
        board = max(_replies(board, rival, round + laps), key=lambda end: judge(end, rival))
    return judge(board, seat)


def _is_frozen(view: State, board: Board) -> bool:
    """Whether the rivals can bring about a standstill that the seat cannot break."""
    if board.colonies or any(any(actions(board, each)) for each in range(board.seats)):
        return False
    passed = not view.changes and board == view.board
    return passed or not options(board, view.seat, view.round + 1, None)


def _replies(board: Board, seat: Seat, round: int) -> Iterator[Board]:
    """A hex that is laid or moved changes no crowd, so it counts as leaving the board alone."""
    if seat in board.colonies:
        for site in board.spore_sites(seat):
            yield from finishes(board.with_spore(seat, site), seat, round, site)
        return
    placed, moved = _tries(board, seat, Step.PLACE_PHAGE), _tries(board, seat, Step.PICK_PHAGE)
    for each in (board, *placed, *moved):
        yield from finishes(each, seat, round, None)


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
    worth: float = _lead(board, seat)
    if board.placements(seat):
        worth += ROOM
    if any(len(board.phages_beside(phage)) >= CROWD for phage in own):
        worth -= EXPOSED
    if len(own) == 1:
        worth -= ALONE + LONE_SPORE if fruiting else ALONE
    return worth


def _verdict(board: Board, seat: Seat) -> float:
    scores = [board.score(each) for each in range(board.seats)]
    if scores[seat] < max(scores):
        return -WIN
    return WIN if scores.count(max(scores)) == 1 else SHARED_WIN


def _lead(board: Board, seat: Seat) -> float:
    rivals = [board.score(each) for each in range(board.seats) if each != seat]
    return board.score(seat) - (max(rivals) + sum(rivals) / len(rivals)) / 2
