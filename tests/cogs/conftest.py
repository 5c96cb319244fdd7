import logging
from contextvars import ContextVar
from functools import wraps

import pytest
from discord.app_commands import CommandTree

from cogs.commands.routing import Routing
from hosting.storage.database import Database
from tests.cogs.world import World


def can_wait(interaction):
    """Suggestions and a form are themselves the first answer."""
    return interaction.type.value != 4 and not interaction.data.get("custom_id", "").startswith(
        "jot:"
    )


@pytest.fixture(autouse=True)
def unpaced(request, monkeypatch):
    """The pacer goes by real time, so it would spin while SimCord passes days in an instant."""
    if "world" in request.fixturenames:
        monkeypatch.setattr("cogs.delivery.requests.REQUESTS_A_SECOND", 10**6)


@pytest.fixture
async def world(tmp_path, monkeypatch, caplog):
    """The bot on SimCord. A logged error or an unanswered interaction fails the test.

    So does any use of the database by a handler that has yet to acknowledge.
    """
    handling, too_soon = ContextVar("handling", default=None), []

    def noting(handle):
        async def noted(self, interaction):
            handling.set(interaction)
            await handle(self, interaction)

        return wraps(handle)(noted)

    def checking(use):
        def checked(self):
            interaction = handling.get()
            if interaction and not interaction.response.is_done() and can_wait(interaction):
                too_soon.append(interaction.data)
            return use(self)

        return checked

    monkeypatch.setattr(CommandTree, "_call", noting(CommandTree._call))
    monkeypatch.setattr(Routing, "on_interaction", noting(Routing.on_interaction))
    for name in ("reading", "transaction"):
        monkeypatch.setattr(Database, name, checking(getattr(Database, name)))
    async with World.running(tmp_path / "slowplay.sqlite3") as world:
        yield world
        world.check_discord_rules()
    assert too_soon == []
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert len(errors) == world.expected_errors, errors


@pytest.fixture
def mo(world):
    return world.member("Mo", manage_threads=True)


@pytest.fixture
async def welcome(world, mo):
    return (await mo.slash(world.channel, "tables welcome")).response


@pytest.fixture
async def finished(world):
    await world.start()
    await world.take_turns(5)
    await world.resign(world.ann)
    return world.posts()[-1]


@pytest.fixture
async def dealt(world):
    """Two seats of Leaves, with the first card still to play."""
    await world.start()
    await world.take_turns(2)
    return await world.seated()
