"""A finished game played again from its rolls and choices."""

import logging
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from hosting.model.log import Entry, RecordedMove
from hosting.model.table import Table
from rules.engine import AnyGame, Dealer, Event, Picks, Seat
from rules.engine.rehearsal import find_choice

log = logging.getLogger(__name__)


class Frame(NamedTuple):
    """The position after one seat's turn, and all that was said in it, secret or not."""

    state: Any
    entries: Sequence[Entry]
    first_choice: tuple[Any, Seat, str] | None = None
    """The turn's first real question, if it had one: the position, who was asked and their key."""


def frames(table: Table, moves: Sequence[RecordedMove], entries: Sequence[Entry]) -> list[Frame]:
    """Empty if today's rules no longer lead from the stored choices to the stored end."""
    try:
        found = _play_again(table, moves, entries)
        return found if found[-1].state == table.match.state else []
    except Exception as error:
        log.info("Table %d no longer replays: %s", table.id, type(error).__name__)
        return []


def _play_again(
    table: Table, moves: Sequence[RecordedMove], entries: Sequence[Entry]
) -> list[Frame]:
    game, (_, *played) = table.game, moves
    edition = game.edition_of(table.match.state)
    positions = retrace(game, len(table.seats), table.options, edition, played)
    found, told, first = list[Frame](), 0, None
    for move, following, (state, _) in zip(played, [*played[1:], None], positions, strict=True):
        if following is None:
            return [*found, Frame(state, entries[told:], first)]
        if following.seat != move.seat and following.log_from > told:
            found.append(Frame(game.copy(state), entries[told : following.log_from], first))
            told, first = following.log_from, None
        first = first or _real_choice(game, state, following)
    return found


def _real_choice(game: AnyGame, state: object, move: RecordedMove) -> tuple[Any, Seat, str] | None:
    seat, key = move.seat or 0, game.current_key(move.choice or "")
    decision = game.waiting(state).get(seat)
    is_real = decision and decision.owns(key) and len(decision.choices(state)) > 1
    return (game.copy(state), seat, key) if is_real else None


class OtherRolls(Exception):
    """The rules call for other rolls than those that were recorded."""


def retrace(
    game: AnyGame, seats: int, options: Picks, edition: int, moves: Sequence[RecordedMove]
) -> Iterator[tuple[Any, list[Event]]]:
    """The one changing state and the events, after the set-up and after each choice."""
    state = None
    for move in moves:
        dealer = Dealer(_Recorded(move.rolls))
        if state is None:
            state = game.set_up(seats, options, dealer, edition)
        else:
            _answer_newer_questions(game, state, move)
            decision, choice = find_choice(game, state, move.seat or 0, move.choice or "")
            decision.apply(state, choice, dealer)
        if dealer.rolls != move.rolls:
            raise OtherRolls
        yield state, dealer.events


def _answer_newer_questions(game: AnyGame, state: object, move: RecordedMove) -> None:
    """An older record has no answer to a question that was added after it."""
    recorded = game.current_key(move.choice or "")
    for key in (key for step in game.upgrades for key in step.assumed):
        for seat, decision in game.waiting(state).items():
            if decision.owns(key) and not decision.owns(recorded):
                decision.apply(state, find_choice(game, state, seat, key)[1], Dealer(_Recorded(())))


class _Recorded:
    def __init__(self, rolls: Sequence[tuple[int, int]]) -> None:
        self._rolls = iter(rolls)

    def below(self, limit: int, /) -> int:
        recorded_limit, result = next(self._rolls, (0, 0))
        if recorded_limit != limit:
            raise OtherRolls
        return result
