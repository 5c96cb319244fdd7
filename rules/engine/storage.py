"""A state as plain data, fit to be stored: structs by field name, and enums by member name."""

from collections.abc import Callable
from enum import Enum
from functools import cache
from typing import Any, TypeVar, cast

import msgspec
from msgspec import inspect

S = TypeVar("S")

Reader = Callable[[Any], Any]


class Unreadable(Exception):
    """Stored data does not fit the game's state."""


def to_plain(value: Any) -> Any:
    kind = type(value)
    if kind is int or kind is str or value is None:
        return value
    if isinstance(value, Enum):
        return value.name
    if isinstance(value, list | tuple | set | frozenset):
        return tuple(map(to_plain, value))
    if isinstance(value, dict):
        return {to_plain(key): to_plain(item) for key, item in value.items()}
    if isinstance(value, msgspec.Struct):
        return {name: to_plain(getattr(value, name)) for name in value.__struct_fields__}
    return value


def from_plain(plain: object, kind: type[S]) -> S:
    """Nothing is dropped: a field that the state does not have is an error."""
    try:
        return msgspec.convert(_reader_of(cast(type, kind))(plain), kind)
    except (AttributeError, LookupError, TypeError, msgspec.ValidationError) as error:
        raise Unreadable from error


@cache
def _reader_of(kind: type) -> Reader:
    return _reader(inspect.type_info(kind))


def _reader(kind: inspect.Type) -> Reader:
    """Turns names back into enums' values, and raises KeyError at an unknown field or name."""
    match kind:
        case inspect.EnumType(cls=members):
            return {member.name: member.value for member in members}.__getitem__
        case inspect.StructType(fields=fields):
            named = {field.name: _reader(field.type) for field in fields}
            return lambda plain: {name: named[name](item) for name, item in plain.items()}
        case inspect.NamedTupleType(fields=fields):
            return _in_order([_reader(field.type) for field in fields])
        case inspect.TupleType(item_types=items):
            return _in_order(list(map(_reader, items)))
        case inspect.CollectionType(item_type=item):
            each = _reader(item)
            return _as_it_is if each is _as_it_is else lambda plain: tuple(map(each, plain))
        case inspect.DictType(key_type=key_type, value_type=value_type):
            key, value = _reader(key_type), _reader(value_type)
            return lambda plain: {key(k): value(v) for k, v in plain.items()}
        case inspect.UnionType(types=types):
            return _one_of([each for each in types if not isinstance(each, inspect.NoneType)])
    return _as_it_is


def _one_of(kinds: list[inspect.Type]) -> Reader:
    readers = [read for read in map(_reader, kinds) if read is not _as_it_is]
    if len(readers) > 1:
        raise TypeError("a union in a state may hold one struct, enum or collection")
    if not readers:
        return _as_it_is
    (read,) = readers
    if len(kinds) == 1:
        return lambda plain: None if plain is None else read(plain)
    names = {each.name for kind in kinds if isinstance(kind, inspect.EnumType) for each in kind.cls}
    return lambda plain: (
        read(plain) if isinstance(plain, list | tuple | dict) or plain in names else plain
    )


def _in_order(readers: list[Reader]) -> Reader:
    if all(read is _as_it_is for read in readers):
        return _as_it_is
    return lambda plain: tuple(readers[at](item) for at, item in enumerate(plain))


def _as_it_is(plain: object) -> object:
    return plain
