"""A finished game's record, and checking its rolls against its seed."""

import hashlib
from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from hosting.errors import Refusal
from hosting.table import Entry, RecordedMove, Status, Table
from rules.engine import seat_letter
from rules.engine.chance import KeyedChance
from rules.engine.words import fill_seats

Hex = Annotated[str, Meta(pattern="^[0-9a-fA-F]{64}$")]


class Step(Struct):
    seat: str | None
    choice: str | None
    rolls: list[tuple[Annotated[int, Meta(ge=1)], int]]
    """Each is the number of possible results, and the result counted from 0."""
    told: list[str]


class Record(Struct):
    format: Literal[1]
    game: str
    table: int
    seats: int
    options: dict[str, str]
    seed: Hex
    seed_hash: Hex
    message_id: Annotated[str, Meta(pattern="^[0-9]{1,20}$")]
    roll_count: int
    moves: list[Step]


class Mismatch(Exception):
    """Its message names the first thing in a record that the seed does not bear out."""


def seed_hash(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


def record_of(table: Table, moves: Sequence[RecordedMove], log: Sequence[Entry]) -> Record:
    if table.status is not Status.OVER or table.state is None or table.seed is None:
        raise Refusal("The seed stays secret until a game has been played and is over.")
    ends = [move.log_from for move in moves[1:]] + [len(log)]
    steps = [
        Step(
            None if move.seat is None else seat_letter(move.seat),
            move.choice,
            move.rolls,
            [fill_seats(entry.text, seat_letter) for entry in log[move.log_from : end]],
        )
        for move, end in zip(moves, ends, strict=True)
    ]
    return Record(
        format=1,
        game=table.game_id,
        table=table.id,
        seats=len(table.seats),
        options=table.options,
        seed=table.seed.hex(),
        seed_hash=seed_hash(table.seed),
        message_id=str(table.pledge_id or 0),
        roll_count=table.rolls,
        moves=steps,
    )


def verify(record: Record) -> None:
    """No rules are replayed, so a record can be checked by any later version."""
    seed = bytes.fromhex(record.seed)
    if seed_hash(seed) != record.seed_hash.lower():
        raise Mismatch("The seed does not have the hash that the record gives.")
    chance = KeyedChance.of_table(seed, int(record.message_id))
    for number, move in enumerate(record.moves, 1):
        for limit, result in move.rolls:
            if (expected := chance.below(limit)) != result:
                raise Mismatch(
                    f"Roll {chance.rolls}, in move {number}, differs: of 0 to {limit - 1}, "
                    f"the record has {result} but the seed gives {expected}."
                )
    if chance.rolls != record.roll_count:
        raise Mismatch(f"The record lists {chance.rolls} rolls of the {record.roll_count} made.")
