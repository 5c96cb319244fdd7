"""How much of a phone's screen a message takes, by a model of one that is 390 px wide.

Discord shows text, picture, cards and controls in that order, and a phone shows a message's end.
So all but the text must fit together.
"""

import math
from collections.abc import Sequence

from cogs.messages.controls import ROW_WIDTH, Button, Row, Select
from cogs.messages.message import Card, Message

SCREEN = 620
PICTURE = 310
_WIDTH = 310
_LINE, _LETTERS_A_LINE = 19, 42
_ROW = 40


def height(message: Message) -> int:
    picture = PICTURE if message.picture else 0
    return picture + cards_height(message.cards) + rows_height(message.rows)


def cards_height(cards: Sequence[Card]) -> int:
    lines = [line for card in cards for line in (*card.title.splitlines(), *card.text.split("\n"))]
    wrapped = sum(max(1, math.ceil(len(line) / _LETTERS_A_LINE)) for line in lines)
    return _LINE * (wrapped + len(cards))


def rows_height(rows: Sequence[Row]) -> int:
    return _ROW * sum(1 if isinstance(row, Select) else len(in_lines(row)) for row in rows)


def in_lines(buttons: Sequence[Button]) -> list[Row]:
    """The buttons in rows that do not wrap."""
    lines: list[list[Button]] = []
    for button in buttons:
        if lines and len(lines[-1]) < ROW_WIDTH and _width([*lines[-1], button]) <= _WIDTH:
            lines[-1].append(button)
        else:
            lines.append([button])
    return list(lines)


def _width(buttons: Sequence[Button]) -> int:
    return sum(36 + 7 * len(button.label) for button in buttons)
