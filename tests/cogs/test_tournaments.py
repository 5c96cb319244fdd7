import csv
import io
from collections import Counter

import pytest

from console import simcord_adapter
from hosting.actions import endings
from hosting.model.kinds import Kind
from hosting.model.table import Ending, Status
from hosting.model.tournaments import Entrant
from tests.cogs.events import event, leave_out_boards, opened, play_to_the_end
from tests.cogs.world import answer, controls, labels, pinged, stored, words


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    leave_out_boards(monkeypatch)


@pytest.mark.slow
async def test_a_league_of_thirteen_with_one_silent_and_one_leaving(world):
    await opened(world, 13, game="camp", seats=4)
    await world.mo.slash(world.channel, "event start")
    silent, leaver, *others = world.people[:13]

    async def leave():
        home = (await leaver.slash(world.channel, "mygames")).response
        standings = (await world.click(leaver, home, "standings:")).response
        for _ in range(2):
            await world.click(leaver, standings, "Withdraw")
        return others

    done = await play_to_the_end(world, [leaver, *others], leave)
    games = Counter(number for each in done.fixtures for number in each.entrants)
    assert {games[done.number_of(each.id)] for each in others} == {4}
    assert [done.entrant(done.number_of(each.id)).out for each in (silent, leaver)] == [False, True]
    assert games[done.number_of(silent.id)] == 4
    assert "🏅 **cAMP Purpureum league**" in answer(
        await world.ann.slash(
            world.channel, "stats", player=next(p for p in others if p.id == done.champion_id)
        )
    )


async def test_a_knockout_of_eleven_with_a_tie(world):
    post = await opened(world, 11, game="fruitflies", format="knockout")
    assert "up to 4 games" in words(post)
    await world.wait(days=3)
    assert controls(post, "enter:") == []
    first = next(each for each in (await event(world)).fixtures if each.table_id)
    quick_one, slow_one = await world.seated(first.table_id)
    async with world.changing(first.table_id) as change:
        table = change.table
        table.seats[1].holder.reply_times = [999]
        endings.finish(change, Ending.MODERATOR)
    done = await play_to_the_end(world, world.people[:11])
    assert any("ahead on the tie-break" in words(each) for each in world.posts())
    second_round = {number for each in done.fixtures if each.stage == 1 for number in each.entrants}
    assert [done.number_of(each.id) in second_round for each in (quick_one, slow_one)] == [
        True,
        False,
    ]
    assert done.seed.hex() not in words(world.posts()[-1])
    assert done.seed.hex() in answer(await world.click(world.ann, world.posts()[-1], "Details"))


@pytest.mark.slow
async def test_a_swiss_of_nine(world):
    await opened(world, 9, game="fruitflies", format="swiss")
    await world.mo.slash(world.channel, "event start")
    done = await play_to_the_end(world, world.people[:9])
    byes = [each.entrants[0] for each in done.fixtures if each.is_bye]
    pairs = [frozenset(each.entrants) for each in done.fixtures if not each.is_bye]
    assert (len(set(byes)), len(set(pairs))) == (5, 20)


@pytest.mark.slow
@pytest.mark.timeout(1800)
async def test_a_decathlon_of_eight(world):
    await opened(world, 8, game="decathlon")
    await world.mo.slash(world.channel, "event start")
    done = await play_to_the_end(world, world.people[:8])
    assert len({(each.game_id, n) for each in done.fixtures for n in each.entrants}) == 80


async def test_the_opening_post_states_the_terms_and_too_few_lose_nothing(world):
    post = await opened(world, 2, game="magic", name="🏆 @everyone")
    for expected in ("**4 games**", "Three days a turn", "Ann and Bob"):
        assert expected in words(post)
    assert "🏆" not in words(post)
    assert "already entered" in answer(await world.click(world.ann, post, "enter:"))
    assert "needs 3 entrants" in answer(await world.mo.slash(world.channel, "event start"))
    await world.wait(days=5)
    assert "stays open" in words(world.posts()[-1])
    await world.click(world.cleo, post, "enter:")
    assert "You have entered" in answer(await world.cleo.user.slash("mygames"))
    await world.wait(days=1)
    assert len(world.channel.threads) == 3
    assert "event new" not in world.ann.available_commands(world.channel)


@pytest.mark.parametrize("from_its_post", [True, False])
async def test_an_entrant_who_usually_takes_longer_is_warned_and_can_withdraw(world, from_its_post):
    post = await opened(world, 0, game="leaves")
    for person, pace in ((world.ann, "7d"), (world.bob, "3d")):
        await world.hosting.players.change(person.id, usual_pace=pace, offered_time_zone=True)
    home = (await world.bob.slash(world.channel, "mygames")).response
    assert "three days a turn" in words(home)
    assert "quicker" not in answer(await world.click(world.bob, home, "enter:"))
    home = (await world.ann.slash(world.channel, "mygames")).response
    tap = await world.click(world.ann, post if from_its_post else home, "enter:")
    warning = tap.followups[-1]
    assert "quicker than your usual pace (a week a turn)" in words(warning)
    assert "Ann" in words(post)
    await world.click(world.ann, warning, "Withdraw")
    assert [each.name for each in (await event(world)).entrants] == ["Bob"]


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"game": "ballo", "format": "knockout"}, "no knockout"),
        ({"game": "decathlon", "format": "swiss"}, "is a league"),
        ({"game": "kites", "seats": 3}, "not 3"),
    ],
)
async def test_an_impossible_event_is_refused(world, options, complaint):
    mo = world.member("Mo", manage_threads=True)
    assert complaint in answer(await mo.slash(world.channel, "event new", **options))


async def test_an_event_takes_256_entrants(world):
    post = await opened(world, 0, game="kites")
    with simcord_adapter.as_the_bot(world.env):
        async with world.store.change_tournament(1) as change:
            change.tournament.entrants = [Entrant(number, "_" * 32) for number in range(1, 256)]
    await world.click(world.ann, post, "enter:")
    assert "Entered (256)" in words(post)
    assert "full, with 256" in answer(await world.click(world.bob, post, "enter:"))


async def test_players_cannot_stop_an_events_table_and_it_waits_for_one_who_is_away(world):
    await opened(world, 2, game="blobs", format="knockout")
    await world.mo.slash(world.channel, "event start")
    (thread,) = world.channel.threads
    before = await world.table()
    for command in ("game pause", "game end", "game substitute"):
        await world.ann.slash(thread, command)
    assert await world.table() == before
    await world.take_turns(2, channel=thread)
    await (await world.to_move()).user.slash("away", days=30)
    await world.wait(days=32)
    table = await world.table()
    assert (table.status, [each.missed for each in table.holders]) == (Status.PLAYING, [0, 0])


async def test_the_organisers_acts_are_announced(world):
    await opened(world, 4, game="kites")
    await world.mo.slash(world.channel, "event start")
    assert (await event(world)).seed.hex() not in repr(world.env.http_requests)
    winner, _ = await world.seated()
    newcomer = world.member("=1+1 李")
    acts = {
        "result": (
            {"table": 1, "winner": winner, "reason": "**Cheating** <entrant 9>"},
            r"Reason: \*\*Cheating",
        ),
        "withdraw": ({"entrant": world.ann}, "withdrawn by the organiser"),
        "replace": ({"entrant": world.bob, "newcomer": newcomer}, "李** in the place of **Bob"),
    }
    for command, (options, announced) in acts.items():
        before = len(world.posts())
        await world.mo.slash(world.channel, f"event {command}", **options)
        assert any(announced in words(each) for each in world.posts()[before:])
    assert (await world.table()).status is Status.OVER

    file = (
        await world.click(
            world.dev, next(p for p in reversed(world.posts()) if "CSV" in labels(p)), "CSV"
        )
    ).response
    saved = world.env.backend.cdn.get(stored(file).attachments[0]["url"])
    rows = list(csv.DictReader(io.StringIO(saved.decode("utf-8-sig"))))
    assert saved.startswith(b"\xef\xbb\xbf")
    assert {row["Name"] for row in rows} == {"Ann", "'=1+1 李", "Cleo", "Dev"}
    assert [row["Name"] for row in rows if row["Withdrawn"]] == ["Ann"]
    assert "given you a place" in world.buzzes(newcomer)[-1].content

    await world.mo.slash(world.channel, "event cancel")
    assert "cancelled the event" in words(world.posts()[-1])
    assert (await world.table(2)).kind is Kind.ORDINARY


async def test_cancelling_between_seasons_is_announced_and_no_other_opens(world):
    post = await opened(world, 2, game="fruitflies", format="knockout", monthly=True)
    await world.mo.slash(world.channel, "event start")
    await world.resign(world.ann, world.channel.threads[0])
    assert ("season 1" in words(post), "each month" in words(post)) == (True, True)
    await world.mo.slash(world.channel, "event cancel")
    assert ("later seasons" in words(world.posts()[-1]), "each month" in words(post)) == (
        True,
        False,
    )
    await world.wait(days=32)
    with simcord_adapter.as_the_bot(world.env):
        assert await world.hosting.tournaments.live_in(world.guild.id) == []


async def test_an_opening_calls_subscribers_with_enter_in_reach_and_shows_in_the_lists(world):
    welcome = (
        await world.member("Max", manage_threads=True).slash(world.channel, "tables welcome")
    ).response
    await world.click(world.dev, welcome, "Tell me of new tables")
    post = await opened(world, 0, game="kites")
    (call,) = world.buzzes(world.dev)
    await world.click(world.dev, call, "enter:")
    for person, command in ((world.ann, "game list"), (world.bob, "mygames")):
        await world.click(person, (await person.slash(world.channel, command)).response, "enter:")
    assert "Dev, Ann and Bob" in words(post)
    assert controls((await world.ann.slash(world.channel, "game list")).response, "enter:") == []


async def test_a_round_names_its_tables_calls_everyone_and_says_who_is_through_and_out(world):
    await opened(world, 4, game="fruitflies", format="knockout")
    await world.mo.slash(world.channel, "event start")
    tables = [await world.seated(number) for number in (1, 2)]
    for (one, other), thread in zip(tables, world.channel.threads, strict=True):
        assert f"**{one.name}** v **{other.name}** · {thread.mention}" in world.posts()[-1].content
        assert [len(world.buzzes(each)) for each in (one, other)] == [1, 1]
    (loser, winner), (playing, rival) = tables
    await world.resign(loser, world.channel.threads[0])
    result = world.posts(world.channel.threads[0])[-1]
    assert (controls(result, "rematch:"), f"{winner.name}**: through" in words(result)) == (
        [],
        True,
    )
    await world.wait(hours=1)
    said = words(world.posts()[-1])
    for person, state in ((winner, "through"), (playing, "playing"), (loser, "out")):
        assert f"**{person.name}** · {state}" in said
    assert f"Waiting for **{playing.name}**" in said
    own = (await world.click(loser, result, "Standings")).response
    assert controls(own, "withdraw:") == []
    home = answer(await rival.user.slash("mygames"))
    assert f"against **{playing.name}** in {world.channel.threads[1].mention}" in home


async def test_a_correction_reaches_the_tables_post_my_games_and_the_title(world):
    await opened(world, 2, game="fruitflies", format="knockout")
    await world.mo.slash(world.channel, "event start")
    (thread,) = world.channel.threads
    assert "/event result" in answer(await world.mo.slash(world.channel, "tables end", table=1))
    await world.resign(world.ann, thread)
    first, crowning = world.posts(thread)[-1], world.posts()[-1]
    assert crowning.content.startswith("🏆 **Bob** wins")
    assert pinged(crowning) == {world.ann.id, world.bob.id}
    (suggested,) = await world.mo.autocomplete(world.channel, "event result", "table", "ann")
    await world.mo.slash(
        world.channel, "event result", table=suggested["value"], winner=world.ann, reason="A slip"
    )
    home = (await world.bob.user.slash("mygames")).response
    for message in (first, world.posts(thread)[-1], home):
        assert ("Ann wins" in words(message), "Bob wins" in words(message)) == (True, False)
    assert any(each.content.startswith("🏆 **Ann** wins") for each in world.posts()[-2:])
    assert "1 won" in answer(await world.ann.slash(world.channel, "stats"))
    assert "🏅" not in answer(await world.bob.slash(world.channel, "stats"))


async def test_a_game_begun_keeps_the_name_of_whoever_was_replaced(world):
    await opened(world, 2, game="fruitflies")
    await world.mo.slash(world.channel, "event start")
    await world.mo.slash(world.channel, "event replace", entrant=world.bob, newcomer=world.cleo)
    await world.resign(world.ann, world.channel.threads[0])
    await world.wait(hours=1)
    assert "**Bob** wins" in world.posts()[-1].content
    assert world.cleo in await world.seated(4)


async def test_two_events_of_one_kind_are_told_apart(world):
    for _ in range(2):
        await opened(world, 0, game="kites")
    assert len({each.content for each in world.posts()}) == 2
    assert "no. 2** (event 2)" in answer(await world.mo.slash(world.channel, "event start"))


async def test_a_name_that_the_font_cannot_draw_is_given_by_number_with_a_key(world):
    world.people[:2] = [world.member("李雷"), world.member("Zoë Ж 🎲")]
    await opened(world, 2, game="fruitflies", format="knockout")
    await world.mo.slash(world.channel, "event start")
    number = (await event(world)).number_of(world.people[0].id)
    assert words(world.posts()[-1]).endswith(f"In the picture, No. {number} is **李雷**.")


async def test_an_event_that_cannot_make_threads_says_so_and_goes_on_when_it_can(world):
    await opened(world, 2, game="kites", format="swiss")
    world.env.inject_error("POST", "/channels/*/threads", status=403, code=50013, times=3)
    await world.mo.slash(world.channel, "event start")
    await world.wait(hours=3)
    assert sum("cannot make a thread" in words(each) for each in world.posts()) == 1
    table = await world.table()
    assert (table.status, table.channel_id) == (Status.PLAYING, world.channel.threads[0].id)


async def test_ballos_joker_seat_goes_round(world):
    await opened(world, 5, game="ballo")
    await world.mo.slash(world.channel, "event start")
    running = await event(world)
    assert sorted(each.entrants[0] for each in running.fixtures) == [1, 2, 3, 4, 5]
    first = running.fixtures[0]
    assert [seat.entrant for seat in (await world.table(first.table_id)).seats] == first.entrants


async def test_my_games_leads_to_withdrawing_and_then_leaves_the_event_out(world):
    await opened(world, 4, game="fruitflies")
    home = (await world.ann.slash(world.channel, "mygames")).response
    await world.click(
        world.ann, (await world.click(world.ann, home, "standings:")).response, "Withdraw"
    )
    assert len((await event(world)).entrants) == 3
    await world.mo.slash(world.channel, "event start")
    await world.mo.slash(world.channel, "event withdraw", entrant=world.bob)
    assert controls((await world.bob.slash(world.channel, "mygames")).response, "standings:") == []
