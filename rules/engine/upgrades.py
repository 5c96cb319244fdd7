"""Changing a released game, while its stored tables play on."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rules.engine.menus import Picks

Plain = dict[str, Any]
"""A stored state. Structs are dicts, tuples are lists, and enums are names."""

EDITION = "edition"
"""The field of a state that says which edition of the game's components it is played with."""


@dataclass(frozen=True, kw_only=True)
class Upgrade:
    """One step, from a version of a game to the next. It uses none of the game's own types."""

    state: Callable[[Plain], Plain] = lambda state: state
    key: Callable[[str], str] = lambda key: key
    """The new key of a choice that drafts, moves and posted buttons hold under its old one."""
    orders: Callable[[dict[str, str]], dict[str, str]] = lambda orders: orders
    """One seat's standing orders."""
    assumed: Sequence[str] = ()
    """For each question that the step adds, the key of the answer that older records imply."""
    rule_change: str = ""
    """A sentence for the log of every live table, if the step changes a rule."""
    records_hold: bool = False
    """Although a rule changes, every older record still replays."""
    storage_only: bool = False
    """Every move has the same key and the same effect as before."""

    @property
    def may_break_records(self) -> bool:
        return bool(self.rule_change) and not self.records_hold


def edition_in(options: Picks) -> int:
    """The edition of its components that a game's `start` is to set up."""
    return int(options[EDITION])


def replaced(plain: Any, path: str, change: Callable[[Any], Any]) -> Any:
    """A copy with `change` made to all that lies at the path. None is passed over.

    A path's parts are field names, positions in a tuple, `*` for every item of a list or every
    value of a dict, and `@` for every key of a dict: `tombs.*.hand.*.1`.
    """
    if plain is None or not path:
        return None if plain is None else change(plain)
    part, _, rest = path.partition(".")
    if part == "@":
        return {replaced(key, rest, change): value for key, value in plain.items()}
    if isinstance(plain, dict):
        chosen = plain if part == "*" else (part,)
        return plain | {name: replaced(plain[name], rest, change) for name in chosen}
    return type(plain)(
        replaced(item, rest, change) if part in ("*", str(at)) else item
        for at, item in enumerate(plain)
    )


def with_enums_named(plain: Plain, *enums: tuple[Mapping[Any, str], Sequence[str]]) -> Plain:
    """Version 1 stored enums by value. Each enum here is its names by value, and its paths."""
    for names, paths in enums:
        for path in paths:
            plain = replaced(plain, path, names.__getitem__)
    return plain
