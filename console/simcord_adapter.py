"""All that the demo and the tests need of SimCord's private parts. It is pinned for this file."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any, cast

import simcord
from discord import InteractionType
from simcord import ChannelHandle, MemberActor, UserHandle
from simcord.backend import serializers
from simcord.preview import Preview, _component_projection, _messages, _server
from simcord.preview._markdown import markdown_tokens
from simcord.results import InteractionResult, ResponseMessage

_SCRIPT_EDITS = {
    "/messages.js": (
        "root.append(list);\n  }\n}",
        "root.insertBefore(list, root.querySelector("
        "':scope > [class*=embed], :scope > .message-components'));\n  }\n}",
    ),
    "/select-drafts.js": (
        'changed) dispatch("select", { control_key: key, values });',
        "(changed || !dropdown.multi)) { state.drafts.delete(key); state.selectDrafts.delete(key);"
        ' dispatch("select", { control_key: key, values }); }',
    ),
}
"""A picture goes above its cards, and a select takes the same pick twice running."""


async def open_page(
    env: simcord.Env, channel: ChannelHandle, viewers: Sequence[MemberActor | UserHandle]
) -> Preview:
    """SimCord otherwise allows one page at a time."""
    env._preview = None
    return await env.preview(channel, viewers=viewers, layout="channel").__aenter__()


def take_turns(
    page: Preview, lock: asyncio.Lock, afterwards: Callable[[], Awaitable[None]]
) -> None:
    """Make the page's actions wait for the lock, since SimCord fails two operations at once.

    It also refuses a tap on a page that has been republished since. The bot has its own guard
    against stale taps, so each is passed on as current.
    """
    act = page._action

    async def in_turn(context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with lock:
            current = {"published_revision": page._get_page(context_id).revision}
            result = await act(context_id, {**body, **current})
            await afterwards()
            return result

    vars(page)["_action"] = in_turn


def look_like_discord(env: simcord.Env) -> None:
    """Edit the page's scripts, and give names for the ids that a DM's page would show."""
    serve = _server.PreviewServer._static

    async def edited(server: Any, request: Any) -> Any:
        response = await serve(server, request)
        if request.path in _SCRIPT_EDITS:
            response.text = response.text.replace(*_SCRIPT_EDITS[request.path])
        return response

    def named(text: str, *arguments: Any, context: Any = None, **options: Any) -> Any:
        def name(mention: re.Match[str]) -> str:
            sign, key = mention.groups()
            kind, known = (
                ("users", env.backend.users) if sign == "@" else ("channels", env.backend.channels)
            )
            found: Any = known.get(int(key))
            return (
                mention[0]
                if key in (context or {}).get(kind, ()) or not found
                else f"{sign}{found.name}"
            )

        return markdown_tokens(
            re.sub(r"<([@#])(\d+)>", name, text or ""), *arguments, context=context, **options
        )

    cast(Any, _server.PreviewServer)._static = edited
    for module in (_messages, _component_projection):
        vars(module)["markdown_tokens"] = named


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


async def press(
    member: MemberActor, channel: ChannelHandle, data: dict[str, Any], *, privately: bool
) -> InteractionResult:
    """Use a control or submit a form that was never offered, on a message made for the purpose."""
    backend = member._env.backend
    reader = serializers.user_payload(backend.get_user(member.id))
    asked = {"id": "1", "type": 3, "user": reader, "authorizing_integration_owners": {}}
    private: dict[str, Any] = {"flags": 64, "interaction_metadata": asked} if privately else {}
    message = backend.create_message(channel.id, backend.bot_user.id, "A control", **private)
    kind = InteractionType.modal_submit if "components" in data else InteractionType.component
    extra = {"message": dict(serializers.message_payload(backend, message))}
    return await member._dispatch_interaction(
        kind.value, channel, data, extra=extra, source_message_id=message.id
    )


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
