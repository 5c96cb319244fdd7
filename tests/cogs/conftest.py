import logging

import pytest

from tests.cogs.world import World


@pytest.fixture
async def world(tmp_path, caplog):
    """The bot on SimCord. A logged error or an unanswered interaction fails the test."""
    async with World.running(tmp_path / "slowplay.sqlite3") as world:
        yield world
        world.check_discord_rules()
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert len(errors) == world.expected_errors, errors
