"""Marking a cog's methods as the handlers of click addresses."""

import inspect
from collections.abc import Awaitable, Callable, Iterable
from typing import Any, TypeVar

from cogs.client import Interaction
from cogs.messages.addresses import Address

A = TypeVar("A", bound=Address)
Method = Callable[[Any, Interaction, A], Awaitable[None]]
Handler = Callable[[Interaction, Address], Awaitable[None]]


def on_click(kind: type[A]) -> Callable[[Method[A]], Method[A]]:
    def mark(method: Method[A]) -> Method[A]:
        vars(method)["address"] = kind
        return method

    return mark


def handlers(cogs: Iterable[object]) -> dict[type[Address], Handler]:
    found: dict[type[Address], Handler] = {}
    for cog in cogs:
        for _, handler in inspect.getmembers(cog, lambda each: hasattr(each, "address")):
            if found.setdefault(handler.address, handler) != handler:
                raise TypeError(f"two handlers take the verb {handler.address.verb!r}")
    return found
