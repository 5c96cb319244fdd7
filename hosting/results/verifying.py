"""Checking a record: its rolls against its seeds, and its moves against the rules.

Its sentences are not read, so a game may be reworded at any time.
"""

from typing import NamedTuple

from hosting.model.log import RecordedMove
from hosting.model.table_parts import seed_hash
from hosting.results.record import Record, Seal
from hosting.results.replay import OtherRolls, retrace
from rules import GAMES
from rules.engine import AnyGame, Outcome, seat_letter
from rules.engine.chance import KeyedChance
from rules.engine.rehearsal import NotOffered


class Mismatch(Exception):
    """Its message names the first thing in a record that is not borne out."""


class Verdict(NamedTuple):
    seals: list[Seal]
    unchecked: str = ""
    """Why the moves could not be held to the rules, if they could not."""
    outcome: Outcome | None = None
    """What the moves lead to, if they were checked and reach the game's end."""


def verify(record: Record) -> Verdict:
    last = Seal(record.seed, record.seed_hash, record.message_id, record.roll_count)
    seals = [*record.earlier_seeds, last]
    _check_rolls(record, seals)
    game = GAMES.get(record.game)
    if game is None or record.version > game.version:
        return Verdict(seals, "this Slowplay does not have that version of the game.")
    try:
        return Verdict(seals, outcome=_check_moves(record, game))
    except Mismatch as mismatch:
        if not any(step.may_break_records for step in game.upgrades_since(record.version)):
            raise
        return Verdict(
            seals, f"a rule has changed since the game began. By today's rules: {mismatch}"
        )


def _check_rolls(record: Record, seals: list[Seal]) -> None:
    if any(seed_hash(bytes.fromhex(each.seed)) != each.seed_hash.lower() for each in seals):
        raise Mismatch("The seed does not have the hash that the record gives.")
    rolls = [(number, *roll) for number, move in enumerate(record.moves, 1) for roll in move.rolls]
    for made, (number, limit, result) in enumerate(rolls):
        seal = next((each for each in seals if made < each.roll_count), seals[-1])
        chance = KeyedChance.of_table(bytes.fromhex(seal.seed), int(seal.message_id), made)
        if (expected := chance.below(limit)) != result:
            raise Mismatch(
                f"Roll {made + 1}, in move {number}, differs: of 0 to {limit - 1}, "
                f"the record has {result} but the seed gives {expected}."
            )
    if len(rolls) != record.roll_count:
        raise Mismatch(f"The record lists {len(rolls)} rolls of the {record.roll_count} made.")


def _check_moves(record: Record, game: AnyGame) -> Outcome | None:
    if record.seats not in game.seats or record.edition not in (game.editions or [1]):
        raise Mismatch(f"{game.title} has no such number of seats, or no such board and decks.")
    seating = [limit for step in record.moves[:1] for limit, _ in step.rolls]
    if len(record.moves) < 2 or seating not in ([], list(range(record.seats, 0, -1))):
        raise Mismatch("The record does not begin by drawing the seats and setting the game up.")
    seats = {seat_letter(seat): seat for seat in range(record.seats)}
    steps = record.moves[1:]
    moves = [RecordedMove(seats.get(s.seat or "", -1), s.choice, s.rolls, 0) for s in steps]
    positions = retrace(game, record.seats, record.options, record.edition, moves, record.version)
    for number in range(2, len(record.moves) + 1):
        try:
            state = next(positions)
        except NotOffered:
            raise Mismatch(f"Move {number} is not one that the rules allowed.") from None
        except OtherRolls:
            raise Mismatch(f"Move {number} lists other rolls than the rules call for.") from None
    return game.outcome(state)
