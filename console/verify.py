"""`slowplay verify`: check a record's rolls against its seed, and its moves against the rules."""

from pathlib import Path

import msgspec

from hosting.results.record import Record
from hosting.results.verifying import Mismatch, verify
from rules.engine import Outcome, count, seat_letter
from rules.engine.words import fill_seats

LARGEST_RECORD = 10_000_000


def main(path: Path) -> None:
    record = _read(path)
    try:
        seals, unchecked, outcome = verify(record)
    except Mismatch as mismatch:
        raise SystemExit(str(mismatch)) from None
    print(f"Table {record.table}: the seed gives all {count(record.roll_count, 'roll')}.")
    if unchecked:
        print(f"The moves were NOT checked, because {unchecked}")
    else:
        print("The rules were replayed: each move was allowed and made those rolls.")
        print(_result(outcome))
    print('The record\'s sentences were not checked: anything under "told" could be made up.')
    for seal in seals:
        if int(seal.message_id):
            print(f"Check that Discord message {seal.message_id} is unedited and shows this hash:")
            print(seal.seed_hash)


def _result(outcome: Outcome | None) -> str:
    if outcome is None:
        return "The moves stop before the game's end, as after a resignation or an agreement."
    standings = sorted((place, seat) for seat, place in enumerate(outcome.places()))
    lines = [
        f"The moves lead to this result. {outcome.summary}",
        *(f"{place}. {seat_letter(seat)}: {outcome.breakdown[seat]}" for place, seat in standings),
        "At the table, a seat that resigned or lapsed placed last.",
    ]
    return fill_seats("\n".join(lines), seat_letter).replace("**", "")


def _read(path: Path) -> Record:
    try:
        with path.open("rb") as file:
            saved = file.read(LARGEST_RECORD + 1)
        if len(saved) > LARGEST_RECORD:
            raise SystemExit(f"{path} is over 10 MB, which no game's record is.")
        return msgspec.json.decode(saved.decode("utf-8-sig"), type=Record)
    except OSError as error:
        raise SystemExit(f"{path} cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise SystemExit(f"{path} is not UTF-8 text: use the record as Details gave it.") from None
    except (msgspec.DecodeError, RecursionError) as error:
        raise SystemExit(f"{path} is not a game's record: {error}.") from None
