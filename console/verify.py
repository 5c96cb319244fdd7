"""`slowplay verify`: check a finished game's rolls against its seed."""

from pathlib import Path

import msgspec

from hosting.record import Mismatch, Record, verify
from rules.engine import count

LARGEST_RECORD = 10_000_000


def main(path: Path) -> None:
    record = _read(path)
    try:
        verify(record)
    except Mismatch as mismatch:
        raise SystemExit(str(mismatch)) from None
    print(
        f"Table {record.table}: the seed gives all {count(record.roll_count, 'roll')}.\n"
        f"Check that Discord message {record.message_id} is unedited and shows this hash:\n"
        f"{record.seed_hash}"
    )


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
