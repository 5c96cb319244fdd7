"""`slowplay verify`: check a record's rolls against its seed, and its moves against the rules."""

from pathlib import Path

import msgspec

from hosting.results.record import Record
from hosting.results.verifying import Mismatch, verify
from rules.engine import count

LARGEST_RECORD = 10_000_000


def main(path: Path) -> None:
    record = _read(path)
    try:
        seals, unchecked = verify(record)
    except Mismatch as mismatch:
        raise SystemExit(str(mismatch)) from None
    print(f"Table {record.table}: the seed gives all {count(record.roll_count, 'roll')}.")
    if unchecked:
        print(f"The moves were NOT checked, because {unchecked}")
    else:
        print(
            "The rules were replayed: each move was allowed, made those rolls and is told rightly."
        )
        print("Lines about seats, clocks and votes were not checked.")
    for seal in seals:
        if int(seal.message_id):
            print(f"Check that Discord message {seal.message_id} is unedited and shows this hash:")
            print(seal.seed_hash)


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
