"""The two ways in which an action can fail to happen."""

import sqlite3
import traceback


class Refusal(Exception):
    """An action that changes nothing. Its message tells the player what to do instead."""


class Fault(Exception):
    """A table's game could not be loaded, or its rules raised an error."""

    def __init__(self, table_id: int) -> None:
        super().__init__(f"the game at table {table_id} failed")
        self.table_id = table_id


def trace(error: BaseException) -> str:
    """A traceback for the log. It leaves out what failing rules say, which could name a card."""
    harmless = isinstance(error, Fault | OSError | sqlite3.Error) or hasattr(error, "status")
    said = f": {error}" if harmless else ""
    own = f"{''.join(traceback.format_tb(error.__traceback__))}{type(error).__name__}{said}"
    return f"{trace(error.__cause__)}\nwhich caused\n{own}" if error.__cause__ else own
