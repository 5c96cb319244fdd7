"""What the choices of a turn have in common."""

from collections.abc import Iterable

from msgspec import Struct

from rules.engine import Dealer, Label
from rules.magic.state import State, View

LONGEST_DETAIL = 100


class TurnChoice(Struct, frozen=True):
    """One thing that the acting wizard may do: a spell, a purchase, a challenge."""

    def label(self, view: View) -> Label:
        raise NotImplementedError

    def apply(self, state: State, dealer: Dealer) -> None:
        raise NotImplementedError


def detail(notes: Iterable[str]) -> str:
    """As many of the notes as fit beside a choice."""
    line, *others = [*notes] or [""]
    for note in others:
        if len(longer := f"{line} · {note}") <= LONGEST_DETAIL:
            line = longer
    return line
