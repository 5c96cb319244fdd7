"""All that stored tables rely on in a game, written out so that a change shows."""

import hashlib
import re
from collections import namedtuple
from random import Random

from msgspec import inspect

from rules.engine.chance import QuickChance
from rules.engine.match import Match
from rules.engine.storage import to_plain

GAMES_PLAYED = 6
Roll = namedtuple("Roll", "limit result")
"""As the committed digests spell one."""


def describe(game):
    """Each line's heading, with the rest of the line."""
    lines = dict(_shape(inspect.type_info(game.state), "state"))
    lines |= {f"option {menu.id}": " ".join(sorted(menu.values)) for menu in game.options}
    words = {}
    for edition, components in (game.editions or {1: None}).items():
        if components is not None:
            lines[f"components {edition}"] = _digest(_in_order(components))
        played = tuple(_play(game, edition, n, words) for n in range(GAMES_PLAYED))
        lines[f"play {edition}"] = _digest(played)
    return lines | {heading: " ".join(sorted(found)) for heading, found in sorted(words.items())}


def read(path):
    """The released files also hold a digest of sentences, on which nothing stored relies."""
    pairs = (line.partition(":") for line in path.read_text(encoding="utf-8").splitlines())
    return {
        heading: rest.strip() for heading, _, rest in pairs if not heading.startswith("wording ")
    }


def write(path, lines):
    path.parent.mkdir(exist_ok=True)
    text = "".join(f"{heading}: {rest}".strip() + "\n" for heading, rest in lines.items())
    path.write_text(text, encoding="utf-8")


def _shape(kind, path):
    match kind:
        case inspect.StructType(fields=fields):
            for field in sorted(fields, key=lambda field: field.name):
                yield from _shape(field.type, f"{path}.{field.name}")
        case inspect.NamedTupleType(fields=fields):
            for at, field in enumerate(fields):
                yield from _shape(field.type, f"{path}.{at}({field.name})")
        case inspect.TupleType(item_types=items):
            for at, item in enumerate(items):
                yield from _shape(item, f"{path}.{at}")
        case inspect.CollectionType(item_type=item):
            yield from _shape(item, f"{path}.*")
        case inspect.DictType(key_type=key, value_type=value):
            yield from _shape(key, f"{path}.@")
            yield from _shape(value, f"{path}.*")
        case inspect.UnionType(types=types):
            for each in types:
                if not isinstance(each, inspect.NoneType):
                    yield from _shape(each, f"{path}?")
        case inspect.EnumType(cls=members):
            yield path, " ".join(sorted(members.__members__))
        case _:
            yield path, type(kind).__name__.removesuffix("Type").lower()


def _play(game, edition, number, words):
    """A random game that depends on the rules and the keys, and not on the order of choices."""
    rng = Random(number)
    seats = game.seats[number % len(game.seats)]
    options = {menu.id: sorted(menu.values)[number % len(menu.values)] for menu in game.options}
    match = Match.start(game, seats, options, QuickChance(Random(-number)), edition)
    while waiting := match.waiting:
        seat = min(waiting)
        for menu in match.order_menus(seat):
            words.setdefault(f"order {menu.id}", set()).update(_words(menu.values))
            if "ask" in menu.values:
                match.orders[seat][menu.id] = "ask"
        for decision, choices in (*match.extras(seat), match.offer(waiting[seat])):
            by_key = {decision.key(choice): choice for choice in choices}
            found = words.setdefault(f"keys {decision.name}", set())
            found.update(_words(key.partition(".")[2] for key in by_key))
        match.play(decision, by_key[rng.choice(sorted(by_key))])
    played = [
        (move.decision and move.decision.key(move.choice), [Roll(*each) for each in move.rolls])
        for move in match.moves
    ]
    return [played, match.outcome.merit]


def _words(keys):
    return {word for key in keys for word in re.findall(r"[^\W\d]{2,}", key)}


def _in_order(components):
    """Plain data that reads the same in every process."""
    if isinstance(components, set | frozenset):
        return sorted(map(repr, map(_in_order, components)))
    if isinstance(components, dict):
        return [(_in_order(key), _in_order(value)) for key, value in components.items()]
    if isinstance(components, list | tuple):
        return list(map(_in_order, components))
    if fields := getattr(components, "__struct_fields__", None):
        return [_in_order(getattr(components, name)) for name in fields]
    return to_plain(components)


def _digest(value):
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]
