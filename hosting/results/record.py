"""A finished game's record, as Details gives it."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from hosting.model.errors import Fault, Refusal
from hosting.model.log import Entry, RecordedMove
from hosting.model.table import Status, Table
from rules.engine import seat_letter
from rules.engine.words import fill_seats

Hex = Annotated[str, Meta(pattern="^[0-9a-fA-F]{64}$")]


class Step(Struct):
    seat: str | None
    choice: str | None
    rolls: list[tuple[Annotated[int, Meta(ge=1)], int]]
    """Each is the number of possible results, and the result counted from 0."""
    told: list[str]
    """The log's sentences, for people to read. Nothing checks them."""


MessageId = Annotated[str, Meta(pattern="^[0-9]{1,20}$")]


class Seal(Struct):
    """A seed that a restored backup replaced, and the number of rolls made by then."""

    seed: Hex
    seed_hash: Hex
    message_id: MessageId
    roll_count: int


class Record(Struct):
    format: Literal[1]
    game: str
    table: int
    seats: int
    options: dict[str, str]
    seed: Hex
    seed_hash: Hex
    message_id: MessageId
    roll_count: int
    moves: list[Step]
    version: Annotated[int, Meta(ge=1)] = 1
    """Of the game, when the table began."""
    edition: int = 1
    earlier_seeds: list[Seal] = []


def record_of(table: Table, moves: Sequence[RecordedMove], log: Sequence[Entry]) -> Record:
    if table.status is not Status.OVER or table.state is None or table.dice is None:
        raise Refusal("The seed stays secret until a game has been played and is over.")
    if table.is_this_weeks_challenge:
        raise Refusal("Others have the same dice, so the seed stays secret until its week is over.")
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
        seed=table.dice.seed,
        seed_hash=table.dice.hash,
        message_id=str(table.dice.message_id),
        roll_count=table.dice.rolls,
        moves=steps,
        version=table.first_version or 1,
        edition=_edition(table),
        earlier_seeds=[
            Seal(each.seed, each.hash, str(each.message_id), each.rolls)
            for each in table.spent_dice
        ],
    )


def _edition(table: Table) -> int:
    try:
        return table.game.edition_of(table.match.state)
    except Fault:
        return 1
