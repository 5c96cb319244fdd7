"""A finished game played again from its rolls and choices."""

import logging
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from hosting.model.log import Entry, RecordedMove
from hosting.model.table import Table
from rules.engine import AnyGame, Dealer, Event, Picks, Seat
from rules.engine.rehearsal import find_choice

log = logging.getLogger(__name__)


class Asked(NamedTuple):
    """A question with more than one answer, and the key of the one given."""

    state: Any
    seat: Seat
    key: str


class Frame(NamedTuple):
    """The position after a turn, and all that was said in it, secret or not.

    Where seats move at once, a turn is their whole round.
    """

    state: Any
    entries: Sequence[Entry]
    questions: Sequence[Asked] = ()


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
    found, told, questions, waited_for = list[Frame](), 0, list[Asked](), set[Seat]()
    for following, (state, _) in zip([*played[1:], None], positions, strict=True):
        if following is None:
            return [*found, Frame(state, entries[told:], questions)]
        waited_for, before = set(game.waiting(state)), waited_for
        if waited_for - before and following.log_from > told:
            found.append(Frame(game.copy(state), entries[told : following.log_from], questions))
            told, questions = following.log_from, []
        questions += _real_question(game, state, following)
    return found


def _real_question(game: AnyGame, state: object, move: RecordedMove) -> Iterator[Asked]:
    seat, key = move.seat or 0, game.current_key(move.choice or "")
    decision = game.waiting(state).get(seat)
    if decision and decision.owns(key) and len(decision.choices(state)) > 1:
        yield Asked(game.copy(state), seat, key)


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
