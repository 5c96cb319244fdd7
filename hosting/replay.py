"""A finished game played again from its seed and choices."""

import logging
from collections.abc import Sequence
from typing import Any, NamedTuple

from hosting.table import Entry, RecordedMove, Table
from rules.engine import Dealer
from rules.engine.rehearsal import find_choice

log = logging.getLogger(__name__)


class Frame(NamedTuple):
    """The position after one seat's turn, and all that was said in it, secret or not."""

    state: Any
    entries: Sequence[Entry]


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
    game, (seating, previous, *choices) = table.game, moves
    dealer = Dealer(table.chance(len(seating.rolls)))
    state = game.set_up(len(table.seats), table.options, dealer, game.edition_of(table.match.state))
    found, told = [], 0
    for move in choices:
        if move.seat != previous.seat and move.log_from > told:
            found.append(Frame(game.copy(state), entries[told : move.log_from]))
            told = move.log_from
        assert move.seat is not None
        assert move.choice is not None
        decision, choice = find_choice(game, state, move.seat, move.choice)
        decision.apply(state, choice, dealer)
        previous = move
    return [*found, Frame(state, entries[told:])]
