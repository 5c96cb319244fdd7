"""Spreading up to three soldiers over some targets: spaces, victims or candidates."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import combinations_with_replacement
from typing import TypeVar

from rules.engine import Label

T = TypeVar("T")


def spreads(targets: Iterable[T], soldiers: int) -> Sequence[tuple[T, ...]]:
    """Every way to give each soldier a target, the least divided first."""
    return _spreads(tuple(targets), soldiers)


@cache
def _spreads(targets: tuple[T, ...], soldiers: int) -> tuple[tuple[T, ...], ...]:
    ways = combinations_with_replacement(targets, soldiers)
    return tuple(sorted(ways, key=lambda way: len(set(way))))


def leaders(spread: Sequence[T]) -> list[T]:
    """The targets that have the most soldiers."""
    tally = Counter(spread)
    most = max(tally.values())
    return [target for target, soldiers in tally.items() if soldiers == most]


def spelled(spread: Sequence[T], name: Callable[[T], str] = str) -> str:
    """'2 Pillage + 1 Farm'."""
    parts = Counter(spread).most_common()
    return " + ".join(f"{soldiers} {name(target)}" for target, soldiers in parts)


def labelled(spread: Sequence[T], name: Callable[[T], str] = str) -> Label:
    """In a long list, an undivided spread takes one tap and any other takes two."""
    (main, soldiers), *others = Counter(spread).most_common()
    if not others:
        group = ""
    elif soldiers > 1:
        group = f"{soldiers} {name(main)} + …"
    else:
        group = f"Split {len(spread)} ways"
    return Label(spelled(spread, name), group=group)
