"""The real process over real sockets. Those marked slow run in `make bench`."""

import socket
import subprocess
import sys
from random import Random

import pytest

from tests.sockets import payloads
from tests.sockets.people import QUICK_RETRIES, ROOT, Channel, controls, running, status, until
from tests.sockets.stand_in import (
    GUILD,
    OTHER_GUILD,
    StandIn,
    answering,
    drop_after_handling,
    reply,
    too_many,
)

POSTING = "POST /channels/1/messages"


@pytest.fixture
def database(tmp_path):
    return tmp_path / "slowplay.sqlite3"


@pytest.fixture
async def discord():
    async with StandIn(channel_limits=False) as discord:
        yield discord


@pytest.fixture
def games(discord):
    return Channel(discord, GUILD, 1, Random(0))


async def test_login_a_whole_game_status_and_sigterm(discord, database, games):
    async with running(discord, database) as bot:
        assert {"game", "find", "play"} <= {each["name"] for each in discord.commands}
        call = await games.start("fruitflies", 11, 12)
        while not controls(call, "rematch:"):
            assert call["attachments"][0]["size"] > 10_000
            call = await games.call_after(await games.take_turn(call))
        for _ in range(30):
            code, health = await status(database)
            if health["connected"]:
                break
        assert (code, health["tables"]["over"], health["problems"]) == (0, 1, [])
        assert await bot.stop() == 0
    lines = ("Table 1 started", "Table 1 finished", "Stopped cleanly")
    assert [bot.log.count(each) for each in lines] == [1, 1, 1]
    assert "Traceback" not in bot.log
    assert not list(database.parent.glob("*-wal")), "the database was closed"
    code, health = await status(database)
    assert (code, health["problems"]) == (1, ["The bot is not running."])
    assert health["last_connected"]


async def test_a_click_made_while_the_gateway_is_down_is_answered_on_resuming(
    discord, database, games
):
    async with running(discord, database) as bot:
        call = await games.start("blobs", 11, 12)
        await discord.gateway.sessions[0].socket.close(code=4000)
        panel = await games.tap(call["pings"][0], call, "play:")
        assert controls(panel, "move:")
        assert discord.gateway.greetings == [("identify", 0), ("resume", 0)]
        assert await bot.stop() == 0


async def test_a_lost_reply_posts_nothing_twice(discord, database, games):
    async with running(discord, database, "hurry", QUICK_RETRIES) as bot:
        await bot.connected()
        call = await games.start("blobs", 11, 12)
        discord.fail(POSTING, drop_after_handling)
        attempts, posts = discord.requests.count(POSTING), await games.take_turn(call)
        await until(lambda: discord.requests.count(POSTING) == attempts + 2)
        await games.call_after(await games.take_turn(await games.call_after(posts)))
        assert len(games.posts) == posts + 2


async def test_sending_resumes_after_a_global_limit_that_outlasts_our_patience(
    discord, database, games
):
    impatient = "cogs.delivery.courier.PATIENCE=1"
    async with running(discord, database, "hurry", QUICK_RETRIES, impatient) as bot:
        await bot.connected()
        call = await games.start("blobs", 11, 12)
        discord.fail(POSTING, answering(lambda: too_many(3, everywhere=True)))
        posts = await games.take_turn(call)
        call = await games.call_after(posts)
        await games.call_after(await games.take_turn(call))
        assert "will be sent later" in bot.log
        assert len(games.posts) == posts + 2


async def test_a_revoked_token_gets_one_sentence(discord, database):
    discord.gateway.close_with = 4004
    async with running(discord, database, wait=False) as bot:
        assert await bot.exit() == 1
    assert bot.log.splitlines()[-1].startswith("Discord refused DISCORD_TOKEN")
    assert "Traceback" not in bot.log


async def test_start_up_waits_for_a_discord_that_is_failing(discord, database, games):
    async def drop(request, handler):
        request.transport.abort()
        return reply({})

    discord.fail("GET /users/@me", drop, times=2)
    discord.fail("GET /gateway/bot", answering(lambda: reply({"message": "Down"}, 503)))
    async with running(discord, database, "console.run.FIRST_WAIT=0.1") as bot:
        await games.start("blobs", 11, 12)
        assert bot.log.count("could not be reached") >= 2
        assert "Traceback" not in bot.log


async def test_typing_a_move_in_a_dm_asks_the_gateway_nothing(discord, database, games):
    async with running(discord, database):
        call = await games.start("blobs", 11, 12)
        data = payloads.command("move", {"choice": "a"})
        data["options"][0]["focused"] = True
        player = call["pings"][0]
        typed = await discord._interact(4, data, player, None, payloads.dm_id(player), None)
        await until(lambda: typed.acknowledged_after)
        assert discord.gateway.member_queries == 0


def test_the_launcher_reaches_only_its_stand_in():
    with (
        socket.create_server(("127.0.0.1", 0)) as ours,
        socket.create_server(("127.0.0.1", 0)) as other,
    ):
        script = (
            "import socket, sys; from tests.sockets.launch import confine_to\n"
            "confine_to(int(sys.argv[1]))\n"
            "for port in sys.argv[1:]: \n"
            "    socket.create_connection(('127.0.0.1', int(port))); print('in')"
        )
        ports = [str(each.getsockname()[1]) for each in (ours, other)]
        command = [sys.executable, "-c", script, *ports]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (done.stdout, "only the stand-in" in done.stderr) == ("in\n", True)


@pytest.mark.slow
async def test_an_invalid_session_is_identified_again(discord, database, games):
    async with running(discord, database):
        call = await games.start("blobs", 11, 12)
        await discord.gateway.sessions[0].socket.send_json({"op": 9, "d": False})
        await until(lambda: discord.gateway.greetings == [("identify", 0)] * 2)
        await games.call_after(await games.take_turn(call))


@pytest.mark.slow
async def test_two_shards_and_discords_own_limits(database):
    async with (
        StandIn({GUILD: [1], OTHER_GUILD: [2]}, shards=2) as discord,
        running(discord, database) as bot,
    ):
        assert discord.gateway.greetings == [("identify", 0), ("identify", 1)]
        for channel in (
            Channel(discord, GUILD, 1, Random(0)),
            Channel(discord, OTHER_GUILD, 2, Random(0)),
        ):
            call = await channel.start("blobs", 11, 12)
            for _ in range(8):
                call = await channel.call_after(await channel.take_turn(call))
            assert channel.posts[-1]["at"] - channel.posts[1]["at"] >= 5
        assert (await status(database))[1]["connected"]
        assert (discord.limited, await bot.stop()) == (0, 0)


@pytest.mark.slow
async def test_no_clock_runs_while_the_gateway_never_connects(discord, database, games):
    async with running(discord, database) as bot:
        await games.start("blobs", 11, 12)
        await bot.stop()
    discord.fail("^GET /$", answering(lambda: reply({}, 503)), times=100)
    async with running(discord, database, wait=False) as bot:
        await until(lambda: "Failed to connect" in bot.log)
        code, health = await status(database)
    assert (code, health["running"], health["connected"]) == (1, True, False)
