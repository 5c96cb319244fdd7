"""All that the demo and the tests need of SimCord's private parts. It is pinned for this file."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any

import simcord
from simcord import ChannelHandle, MemberActor, UserHandle
from simcord.preview import Preview
from simcord.results import ResponseMessage


async def open_page(
    env: simcord.Env, channel: ChannelHandle, viewers: Sequence[MemberActor | UserHandle]
) -> Preview:
    """SimCord otherwise allows one page at a time."""
    env._preview = None
    return await env.preview(channel, viewers=viewers, layout="channel").__aenter__()


def is_closed(page: Preview) -> bool:
    return page._closed


def as_the_bot(env: simcord.Env) -> AbstractContextManager[None]:
    """Work begun in here is the bot's, so settling waits for it."""
    return env._bot_scope()


def leave_context(env: simcord.Env) -> None:
    """Let the bot be detached from another task than the one that attached it."""
    env._adapter_token = None


def settle_quickly() -> None:
    """A trivial reply otherwise takes 50 ms."""
    defaults: Any = simcord.Env._settle_internal.__kwdefaults__
    defaults["idle"] = 0.002


def live_record(message: ResponseMessage) -> Any:
    return message._message


@contextmanager
def next_id(env: simcord.Env, snowflake: int) -> Iterator[None]:
    """The first thing that is made in here gets this id."""
    backend: Any = env.backend
    waiting, allocate = [backend.reserve_id(snowflake)], backend.snowflake
    backend.snowflake = lambda: waiting.pop() if waiting else allocate()
    try:
        yield
    finally:
        del backend.snowflake
