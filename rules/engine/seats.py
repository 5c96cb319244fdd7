"""Places at the table, numbered clockwise from 0."""

Seat = int


def clockwise(first: Seat, seats: int) -> list[Seat]:
    """Every seat once, starting with `first`."""
    return [(first + step) % seats for step in range(seats)]


def rival(seat: Seat) -> Seat:
    """The other seat, in a game for two."""
    return 1 - seat
