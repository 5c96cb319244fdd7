"""What Discord refuses, hides, delays or forgets, met by the real process over real sockets.

Tests that leave no mark on the whole bot share one process, each in servers of its own.
"""

import asyncio
import itertools
import json
import math
import time
from contextlib import asynccontextmanager
from random import Random

import pytest
import pytest_asyncio

from tests.sockets import payloads
from tests.sockets.payloads import OWNER
from tests.sockets.people import QUICK_RETRIES, Channel, answered, controls, running, status, until
from tests.sockets.stand_in import StandIn, answering, drop_after_handling, refusal, too_many

pytestmark = pytest.mark.asyncio(loop_scope="module")

SERVERS = 20
ALWAYS = 1000
DMS_CLOSED = 50007
LABEL, TEXT_INPUT = 18, 4


class Scene:
    def __init__(self, discord, bot):
        self.discord, self.bot = discord, bot
        self._servers, self._people = iter(list(discord.gateway.guilds)), itertools.count(1000)

    def server(self):
        """The first channel of a server that no test has used."""
        guild_id = next(self._servers)
        return Channel(self.discord, guild_id, self.discord.gateway.guilds[guild_id][0], Random(0))

    def beside(self, channel):
        return Channel(self.discord, channel.guild_id, channel.id + 1, Random(0))

    def dm(self, person):
        return Channel(self.discord, None, payloads.dm_id(person), Random(0))

    def people(self, number):
        return list(itertools.islice(self._people, number))

    def refuse_posts(self, channel, code, times=ALWAYS):
        self.discord.fail(f"^{posting(channel)}$", answering(lambda: refusal(code)), times)

    def seated(self, channel):
        query = "SELECT player_id FROM seats JOIN tables ON id = table_id WHERE guild_id = ?"
        return set(self.bot.stored(f"{query} AND live", channel.guild_id))

    async def take_turns_by_dm(self, person):
        await self.dm(person).command(person, "settings")
        editor = self.discord.messages[self.dm(person).id][-1]
        await answered(await self.discord.click(person, None, editor, "setting:buzz_by_dm:1"))

    async def subscribers(self, channel, number):
        people = self.people(number)
        welcome = await channel.command(people[0], "tables welcome")
        await asyncio.gather(*(channel.tap(each, welcome, "subscriptions:") for each in people))
        return people


@asynccontextmanager
async def staged(folder, *shortened):
    servers = {n << 22: [10 * n, 10 * n + 1] for n in range(1, SERVERS + 1)}
    async with (
        StandIn(servers, channel_limits=False) as discord,
        running(discord, folder / "slowplay.sqlite3", "hurry", *shortened) as bot,
    ):
        await bot.connected()
        yield Scene(discord, bot)
        assert "Traceback" not in bot.log


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def scene(tmp_path_factory):
    async with staged(tmp_path_factory.mktemp("shared"), QUICK_RETRIES) as scene:
        yield scene


def posting(channel):
    return f"POST /channels/{channel.id}/messages"


def words(message):
    return json.dumps([message["content"], message["embeds"]], ensure_ascii=False)


async def open_event(channel, entrants):
    await channel.command(entrants[0], "event new", game="blobs", seats=2)
    post = await channel.post_with("enter:")
    for each in entrants:
        await channel.tap(each, post, "enter:")
    return post


async def play_begins_in_every_thread(scene, channel):
    """Returns the threads, once no table of the server is without one."""
    query = "SELECT channel_id FROM tables WHERE guild_id = ?"
    await until(lambda: (homes := scene.bot.stored(query, channel.guild_id)) and all(homes))
    for thread in channel.threads:
        await channel.inside(thread).call_after(0)
    assert len(channel.threads) == len(scene.bot.stored(query, channel.guild_id))
    return channel.threads


async def test_a_post_a_dm_and_an_events_opening_outlast_a_refusal_that_passes(scene):
    """Each is refused twice, a second apart. The codes go side by side, to share the wait."""

    async def meet(code):
        games, (host, guest) = scene.server(), scene.people(2)
        events, call = scene.beside(games), await games.start("blobs", host, guest)
        waiter = host + guest - call["pings"][0]
        await scene.take_turns_by_dm(waiter)
        for place in (games, scene.dm(waiter), events):
            scene.refuse_posts(place, code, times=2)
        posts = await games.take_turn(call)
        await events.command(host, "event new", game="blobs")
        await events.post_with("enter:")
        await scene.dm(waiter).post_with("move:")
        await until(lambda: games.posts[posts:])
        tries = [scene.discord.requests.count(posting(e)) for e in (scene.dm(waiter), events)]
        assert (code, tries) == (code, [3, 3])
        assert [bool(each["attachments"]) for each in games.posts[posts:]] == [True]

    await asyncio.gather(*map(meet, (40004, 40006, 40333)))


@pytest.mark.parametrize("code", [20031, 200001])
async def test_a_refused_nickname_gets_a_plain_thread_and_holds_up_nobody(scene, code):
    events, entrants, nickname = scene.server(), scene.people(4), f"Rude{code}"
    scene.discord.nicknames[entrants[0]], scene.discord.refused_words[nickname] = nickname, code
    await open_event(events, entrants)
    await events.command(entrants[1], "event start")
    names = {int(e["id"]): e["name"] for e in await play_begins_in_every_thread(scene, events)}
    query = "SELECT channel_id FROM tables JOIN seats ON id = table_id WHERE player_id = ?"
    theirs = set(scene.bot.stored(query, entrants[0]))
    named = {at for at, name in names.items() if any(f"P{each}" in name for each in entrants)}
    assert theirs
    assert named
    assert named == names.keys() - theirs
    assert f"Discord said {code}" in scene.bot.log

    games = scene.beside(events)
    found = await games.command(entrants[0], "find", game="leaves")
    assert controls(found, "play:")
    (thread,) = await until(lambda: games.threads)
    assert nickname in words(await games.inside(thread).post_with("join:"))


@pytest.mark.parametrize(
    ("kind", "thread_kind"),
    [(payloads.NEWS, payloads.NEWS_THREAD), (payloads.TEXT, payloads.PUBLIC_THREAD)],
)
async def test_a_thread_is_of_the_type_that_its_channel_takes(scene, kind, thread_kind):
    events, entrants = scene.server(), scene.people(4)
    games = scene.beside(events)
    for each in (events, games):
        await scene.discord.gateway.change_channel(each.id, type=kind)
    await open_event(events, entrants)
    await events.command(entrants[0], "event start")
    await until(lambda: events.threads)
    await games.command(entrants[0], "game new", game="blobs", thread=True)
    await until(lambda: games.threads)
    assert {each["type"] for each in events.threads + games.threads} == {thread_kind}


async def test_seekers_are_seated_and_told_while_a_thread_is_kept_waiting(tmp_path):
    shortened = (
        "cogs.delivery.courier.PATIENCE=0.5",
        "hosting.scheduling.scheduler.SECONDS_FOR_A_THREAD=0.1",
    )
    async with staged(tmp_path, QUICK_RETRIES, *shortened) as scene:
        games, (first, second, host), limit_over = scene.server(), scene.people(3), asyncio.Event()

        async def held(request, handler):
            await limit_over.wait()
            return await handler(request)

        scene.discord.fail("/threads", answering(lambda: too_many(0.1, everywhere=False)))
        scene.discord.fail("/threads", held, ALWAYS)
        for seeker in (first, second):
            assert controls(await games.command(seeker, "find", game="blobs"), "play:1")
        reply = await games.command(host, "game new", game="leaves", thread=True)
        assert controls(reply, "join:2")
        assert scene.seated(games) == {first, second, host}
        await until(lambda: scene.bot.log.count("Thread for table 1 will be sent later") > 1)
        assert games.threads == []

        limit_over.set()
        await until(lambda: all(scene.bot.stored("SELECT channel_id FROM tables")))
        for table, home in enumerate(scene.bot.stored("SELECT channel_id FROM tables ORDER BY id")):
            await games.inside({"id": home}).post_with(f"join:{table + 1}")
            advert = await games.post_with(f"join:{table + 1}")
            await until(lambda home=home, advert=advert: f"<#{home}>" in advert["content"])
        await until(lambda: not scene.bot.stored("SELECT id FROM outbox"))
        assert (len(games.threads), len(games.posts)) == (2, 2)


async def test_an_event_in_a_channel_hidden_from_the_bot_is_entered_and_cancelled(scene):
    events, (organiser, entrant) = scene.server(), scene.people(2)
    post = await open_event(events, [organiser])
    await scene.discord.gateway.change_channel(events.id, **payloads.obfuscated(events.guild_id))
    scene.discord.fail(f"/channels/{events.id}/", answering(lambda: refusal(50001)), ALWAYS)

    def stored(what):
        query = f"SELECT {what} FROM tournaments WHERE channel_id = ?"
        return scene.bot.stored(query, events.id)

    await events.tap(entrant, post, "enter:")
    assert stored("json_array_length(entrants)") == [2]
    await scene.beside(events).command(organiser, "event cancel")
    assert stored("progress") == ["cancelled"]


async def check_the_owner_hears_once(scene, channel, fact):
    query = "SELECT id FROM outbox WHERE via = json_array('operator', 0) AND failures"
    await until(lambda: scene.bot.stored(query))
    code, health = await status(scene.bot.database)
    assert (code, sum(fact in each for each in health["problems"])) == (1, 1)

    async def ask(person):
        asked = await scene.discord.command(person, channel.guild_id, channel.id, "help")
        await answered(asked)
        return asked

    stranger, first = await ask(*scene.people(1)), await ask(OWNER)
    (alert,) = await until(lambda: first.follow_ups)
    assert fact in alert["content"]
    assert alert["flags"] & 64, "only the owner sees it"
    second = await ask(OWNER)
    await ask(*scene.people(1))
    assert (stranger.follow_ups, second.follow_ups, scene.bot.stored(query)) == ([], [], [])


async def test_an_alert_reaches_an_owner_whose_dms_are_closed(scene):
    games = scene.server()
    call = await games.start("blobs", *scene.people(2))
    scene.refuse_posts(scene.dm(OWNER), DMS_CLOSED)
    scene.refuse_posts(games, 400001, times=1)
    await games.call_after(await games.take_turn(call))
    await check_the_owner_hears_once(scene, games, "uploads")


async def test_a_quarantine_reaches_the_owner_and_the_game_goes_on(tmp_path):
    async with staged(tmp_path) as scene:
        games, players = scene.server(), scene.people(2)
        scene.discord.fail("POST /users/@me/channels", answering(lambda: refusal(20026)), ALWAYS)
        for each in players:
            await scene.take_turns_by_dm(each)
        await games.start("blobs", *players)
        await check_the_owner_hears_once(scene, games, "quarantine")


async def test_a_removal_while_disconnected_is_noticed_at_the_next_ready_and_stays_so(scene):
    gateway, bot = scene.discord.gateway, scene.bot
    kept, lost, lost_later = servers = [scene.server() for _ in range(3)]
    for each in servers:
        await each.command(*scene.people(1), "game new", game="blobs")

    async def interrupt(*, resumable):
        greetings = len(gateway.greetings)
        await gateway.interrupt(resumable=resumable)
        await until(lambda: gateway.greetings[greetings:])
        assert gateway.greetings[-1] == ("resume" if resumable else "identify", 0)

    @asynccontextmanager
    async def gone_afterwards(*expected):
        """There is one heartbeat on losing the gateway, and one after noting the servers."""
        (beats,) = bot.stored("SELECT beats FROM service")
        yield
        await until(lambda: bot.stored("SELECT 1 FROM service WHERE beats >= ?", beats + 2))
        await bot.connected()
        gone = "SELECT id FROM servers WHERE left_at IS NOT NULL ORDER BY id"
        await until(lambda: len(bot.stored(gone)) >= len(expected))
        assert bot.stored(gone) == [each.guild_id for each in expected]

    async with gone_afterwards(lost):
        del gateway.guilds[lost.guild_id]
        await interrupt(resumable=False)
    async with gone_afterwards(lost):
        await interrupt(resumable=True)
    async with gone_afterwards(lost):  # lost again before discord.py calls the shard ready
        await interrupt(resumable=False)
        await interrupt(resumable=True)
    async with gone_afterwards(lost, lost_later):
        await interrupt(resumable=False)
        del gateway.guilds[lost_later.guild_id]
        await interrupt(resumable=False)
    await scene.beside(kept).start("blobs", *scene.people(2))


async def test_an_empty_member_query_costs_a_seat_only_if_a_request_confirms_it(scene):
    games, (player, other) = scene.server(), scene.people(2)
    await games.start("blobs", player, other)
    scene.discord.gateway.not_found.add(player)
    fetching = f"GET /guilds/{games.guild_id}/members/{player}"

    await scene.dm(player).command(player, "play")
    assert scene.seated(games) == {player, other}
    scene.discord.fail(fetching, answering(lambda: refusal(0, 503)))
    await scene.dm(player).command(player, "play")
    assert scene.seated(games) == {player, other}
    scene.discord.fail(fetching, answering(lambda: refusal(10007, 404)))
    await scene.dm(player).command(player, "play")
    assert player not in scene.seated(games)
    assert scene.discord.requests.count(fetching) == 3


async def test_the_notes_form_has_a_label_and_its_text_is_saved(scene):
    games, (player, other) = scene.server(), scene.people(2)
    await games.start("blobs", player, other)
    note = await games.command(player, "note")
    (edit,) = controls(note, "jot:")
    shown = await scene.discord.click(player, games.guild_id, note, edit["custom_id"])
    (label,) = (await until(lambda: shown.form))["components"]
    assert (label["type"], label["component"]["type"]) == (LABEL, TEXT_INPUT)
    assert label["label"]
    assert not label["component"].get("label")
    saved = await answered(await scene.discord.submit(player, games.guild_id, shown, "Mind b1"))
    assert "Mind b1" in words(saved)
    assert scene.bot.stored("SELECT note FROM seats WHERE player_id = ?", player) == ["Mind b1"]


async def test_new_dms_to_sixty_subscribers_are_opened_eight_each_twenty_seconds(scene):
    club = scene.server()
    subscribers, began = await scene.subscribers(club, 60), time.time()
    await club.command(*scene.people(1), "game new", game="blobs")

    def turns_once_all_are_given():
        query = (
            "SELECT iif(due_at > owed_since, due_at, NULL) FROM outbox"
            " WHERE guild_id = ? AND json_extract(reason, '$.type') = 'NewLobby' ORDER BY due_at"
        )
        return all(turns := scene.bot.stored(query, club.guild_id)) and turns

    await until(lambda: sum(bool(scene.dm(each).posts) for each in subscribers) >= 8)
    turns = await until(turns_once_all_are_given)
    opened = set(scene.discord.dms_opened) & set(subscribers)
    assert len(opened) <= 8 * math.ceil((time.time() - began + 1) / 20)
    assert len(opened) + len(turns) >= 60, "nobody is left out"
    assert {later - turn for turn, later in zip(turns, turns[8:], strict=False)} == {20}


async def test_a_turn_passes_sixty_closed_dms_whose_pings_then_share_one_post(tmp_path):
    """More DMs are due at once than can be sent at once, and the last go in a second wave."""
    settings = "NEW_DMS=40", "SECONDS_FOR_NEW_DMS=1"
    async with staged(tmp_path, *(f"hosting.scheduling.deliveries.{e}" for e in settings)) as scene:
        club, games, turn_passed = scene.server(), scene.server(), asyncio.Event()
        subscribers = await scene.subscribers(club, 60)
        call = await games.start("blobs", *scene.people(2))

        async def closed(request, handler):
            await turn_passed.wait()
            return refusal(DMS_CLOSED)

        for each in subscribers:
            scene.discord.fail(posting(scene.dm(each)), closed)
        await club.command(*scene.people(1), "game new", game="blobs")
        await until(lambda: len(scene.discord.dms_opened) >= 8)
        await games.call_after(await games.take_turn(call))
        turn_passed.set()
        await until(lambda: not scene.bot.stored("SELECT id FROM outbox"))
        assert [sorted(each["pings"]) for each in club.posts if each["pings"]] == [subscribers]


@pytest.mark.slow
async def test_a_post_whose_reply_was_lost_is_not_doubled_by_an_outage(tmp_path):
    async with staged(tmp_path, "hosting.model.routes.RETRIES=(2,)") as scene:
        games, bot = scene.server(), scene.bot
        call = await games.start("blobs", *scene.people(2))
        scene.discord.fail(posting(games), drop_after_handling)
        posts = await games.take_turn(call)
        await until(lambda: bot.stored("SELECT id FROM outbox WHERE failures"))

        async def slowly(request, handler):
            await asyncio.sleep(1)  # downtime is counted in whole seconds
            return await handler(request)

        scene.discord.fail("^GET /$", slowly)
        await scene.discord.gateway.interrupt(resumable=True)
        await until(lambda: not bot.stored("SELECT id FROM outbox"))
        assert len(games.posts) == posts + 1
