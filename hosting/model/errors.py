"""The ways in which an action or a message can fail to happen."""

import sqlite3
import traceback
from enum import StrEnum


class Refusal(Exception):
    """An action that changes nothing. Its message tells the player what to do instead."""


class NoSuchTable(Refusal):
    def __init__(self, table_id: int) -> None:
        super().__init__(f"There is no table #{table_id} that you can see.")


class NoSuchTournament(Refusal):
    def __init__(self) -> None:
        super().__init__("There is no such event that you can see.")


class Fault(Exception):
    """A table's game could not be loaded, or its rules raised an error."""

    def __init__(self, table_id: int) -> None:
        super().__init__(f"the game at table {table_id} failed")
        self.table_id = table_id


class Cause(StrEnum):
    CHANNEL_CLOSED = "the bot cannot post in that channel"
    DMS_CLOSED = "the player takes no DMs"
    QUARANTINE = "Discord has quarantined the bot"
    REJECTED = "Discord rejected what the message said"


class Undeliverable(Exception):
    """Discord refused the message, and asking again would not help."""

    def __init__(self, cause: Cause) -> None:
        super().__init__(cause)
        self.cause = cause


class TryLater(Exception):
    """The message did not get through, or it is not known whether it did."""


def is_full_disk(error: BaseException) -> bool:
    return getattr(error, "sqlite_errorname", "") == "SQLITE_FULL"


def trace(error: BaseException) -> str:
    """A traceback for the log. It leaves out what failing rules say, which could name a card."""
    harmless = isinstance(error, Fault | OSError | sqlite3.Error) or hasattr(error, "status")
    said = f": {error}" if harmless else ""
    own = f"{''.join(traceback.format_tb(error.__traceback__))}{type(error).__name__}{said}"
    return f"{trace(error.__cause__)}\nwhich caused\n{own}" if error.__cause__ else own
