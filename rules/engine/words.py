"""Naming seats and counting things in sentences. Rules never learn who holds a seat."""

import re
from collections.abc import Callable, Iterable

from rules.engine.seats import Seat

_SEAT_MARK = re.compile(r"<seat (\d)>")


def who(seat: Seat) -> str:
    """A mark that stands for the seat's holder until a sentence is shown."""
    return f"<seat {seat}>"


def fill_seats(text: str, name: Callable[[Seat], str]) -> str:
    return _SEAT_MARK.sub(lambda mark: name(int(mark[1])), text)


def seat_letter(seat: Seat) -> str:
    """The letter on the seat's marker in every picture."""
    return chr(ord("A") + seat)


def count(number: float, one: str, many: str = "") -> str:
    """'1 card', '3 cards', or with an irregular plural '3 leaves'."""
    return f"{number:g} {one if number == 1 else many or one + 's'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """'oak, elm and birch'."""
    *others, final = [str(item) for item in items] or ["nothing"]
    return f"{', '.join(others)} {last} {final}" if others else final


def sentence_case(words: str) -> str:
    """Unlike `str.capitalize`, it leaves the capitals that follow."""
    return words[:1].upper() + words[1:]
