"""A finished game played again from its rolls and choices."""

import logging
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from hosting.model.log import Entry, RecordedMove
from hosting.model.table import Table
from rules.engine import AnyDecision, AnyGame, Dealer, Picks, Seat
from rules.engine.rehearsal import NotOffered, find_choice

log = logging.getLogger(__name__)


class Asked(NamedTuple):
    """A question with more than one answer, and the key of the one given, which it still offers."""

    state: Any
    seat: Seat
    key: str
    rolls_before: int
    """Within its turn."""


class Frame(NamedTuple):
    """The position after a turn, and all that was said in it, secret or not.

    Where seats move at once, a turn is their whole round.
    """

    state: Any
    entries: Sequence[Entry]
    questions: Sequence[Asked] = ()
    rolls: int = 0


def frames(table: Table, moves: Sequence[RecordedMove], entries: Sequence[Entry]) -> list[Frame]:
    """Empty if today's rules no longer lead from the stored choices to the stored end."""
    try:
        found = _play_again(table, moves, entries)
        game, seats = table.game, len(table.seats)
        reached, stored = (_shown(game, seats, end) for end in (found[-1].state, table.match.state))
        return found if reached == stored else []
    except Exception as error:
        log.info("Table %d no longer replays: %s", table.id, type(error).__name__)
        return []


def _shown(game: AnyGame, seats: int, state: object) -> list[object]:
    """All that players are told of a position.

    Whole states may differ where these agree: an upgrade fills a new field in without knowing the
    moves that led there.
    """
    views = [game.view(state, seat) for seat in range(seats)]
    secrets = [game.secrets(view) for view in views] if game.secrets else []
    return [game.outcome(state), *map(game.describe, views), *secrets]


def _play_again(
    table: Table, moves: Sequence[RecordedMove], entries: Sequence[Entry]
) -> list[Frame]:
    game, (_, *played) = table.game, moves
    edition = game.edition_of(table.match.state)
    positions = retrace(game, len(table.seats), table.options, edition, played)
    found, questions, waited_for = list[Frame](), list[Asked](), set[Seat]()
    told = rolls = 0
    for following, state in zip([*played[1:], None], positions, strict=True):
        if following is None:
            return [*found, Frame(state, entries[told:], questions, rolls)]
        waited_for, before = set(game.waiting(state)), waited_for
        if waited_for - before and following.log_from > told:
            said = entries[told : following.log_from]
            found.append(Frame(game.copy(state), said, questions, rolls))
            told, questions, rolls = following.log_from, [], 0
        questions += _real_question(game, state, following, rolls)
        rolls += len(following.rolls)
    return found


def _real_question(game: AnyGame, state: object, move: RecordedMove, rolls: int) -> Iterator[Asked]:
    seat, key = move.seat or 0, game.current_key(move.choice or "")
    decision = game.waiting(state).get(seat)
    keys = [decision.key(choice) for choice in decision.choices(state)] if decision else []
    if key in keys and len(keys) > 1:
        yield Asked(game.copy(state), seat, key, rolls)


class OtherRolls(Exception):
    """The rules call for other rolls than those that were recorded."""


def retrace(
    game: AnyGame,
    seats: int,
    options: Picks,
    edition: int,
    moves: Sequence[RecordedMove],
    version: int = 1,
) -> Iterator[Any]:
    """The one changing state, after the set-up and after each choice.

    The moves may be those of any version of the game from `version` on.
    """
    state = None
    for move in moves:
        dealer = Dealer(_Recorded(move.rolls))
        if state is None:
            state = game.set_up(seats, options, dealer, edition)
        else:
            seat, key = move.seat or 0, game.current_key(move.choice or "")
            _answer_newer_questions(game, state, key, version)
            decision, choice = _recorded_choice(game, state, seat, key, version)
            decision.apply(state, choice, dealer)
        if dealer.rolls != move.rolls:
            raise OtherRolls
        yield state


def _answer_newer_questions(game: AnyGame, state: object, recorded: str, version: int) -> None:
    """An older record has no answer to a question that was added after it."""
    for key in (key for step in game.upgrades_since(version) for key in step.assumed):
        for seat, decision in game.waiting(state).items():
            if decision.owns(key) and not decision.owns(recorded):
                decision.apply(state, find_choice(game, state, seat, key)[1], Dealer(_Recorded(())))


def _recorded_choice(
    game: AnyGame, state: object, seat: Seat, key: str, version: int
) -> tuple[AnyDecision, Any]:
    for decision in game.decisions(state):
        if decision.seat == seat and decision.owns(key):
            for choice in (*decision.choices(state), *decision.withdrawn(state, version)):
                if decision.key(choice) == key:
                    return decision, choice
    raise NotOffered(key)


class _Recorded:
    def __init__(self, rolls: Sequence[tuple[int, int]]) -> None:
        self._rolls = iter(rolls)

    def below(self, limit: int, /) -> int:
        recorded_limit, result = next(self._rolls, (0, 0))
        if recorded_limit != limit:
            raise OtherRolls
        return result
