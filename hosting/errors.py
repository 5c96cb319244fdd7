"""The two ways in which an action can fail to happen."""


class Refusal(Exception):
    """An action that changes nothing. Its message tells the player what to do instead."""


class Fault(Exception):
    """A table's game could not be loaded, or its rules raised an error."""

    def __init__(self, table_id: int) -> None:
        super().__init__(f"the game at table {table_id} failed")
        self.table_id = table_id
