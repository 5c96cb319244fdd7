"""What `/find` promises, and whom it seats where."""

import asyncio

import discord
import pytest

from hosting.actions import endings, lobby
from hosting.model.players import DAY, Person
from hosting.model.table import Status
from hosting.model.table_parts import Venue
from hosting.model.wishes import Wish
from hosting.use_cases.finding import Seeker
from rules import GAMES
from tests.cogs.world import answer, controls, labels, pinged, words
from tests.hosting.club import here, person


async def find(club, player, game="", channel=None):
    channel = channel or 100 + len(club.query("SELECT id FROM tables"))
    seeker = Seeker(person(player), here(Venue(1, channel, channel)), bool)
    return (await club.hosting.finder.find(seeker, Wish(game))).table


async def test_three_friends_play_together_although_a_game_for_two_is_open(world, welcome):
    await world.dev.slash(world.channel, "find", game="fruitflies")
    for friend in world.people[:3]:
        await world.click(friend, welcome, "Find a game")
    await world.wait(days=1)
    table = await world.table(2)
    assert (table.game_id, table.status) == ("blobs", Status.PLAYING)
    assert set(await world.seated(2)) == set(world.people[:3])
    for friend in world.people[:3]:
        assert sum("#2" in e.content for e in world.buzzes(friend)) == 1


@pytest.mark.parametrize(("game", "seats"), [("blobs", 4), ("magic", 0)])
async def test_a_lobby_that_would_not_start_is_passed_over(club, game, seats):
    await club.lobby(game, seats)
    assert [(await find(club, each, game)).id for each in (2, 1)] == [2, 2], "its host's too"
    assert (await club.wait(2 * DAY, 2)).status is Status.PLAYING


async def test_a_lobby_that_one_more_fills_is_taken(club):
    await club.lobby("blobs", 2)
    assert (await find(club, 2)).id == 1
    assert (await club.settled()).status is Status.PLAYING


async def test_the_promise_outlasts_the_hosts_second_thoughts_and_departure(club):
    await club.lobby("blobs", 0)
    await find(club, 2)
    await club.act(1, lobby.set_starts_itself, on=False)
    await club.hosting.lobbies.invite(1, 1, 3)
    await club.act(1, lobby.leave)
    table = await club.wait(2 * DAY)
    assert sorted(each.name for each in table.holders) == ["Computer", "P2"]
    assert table.status is Status.PLAYING


async def test_a_player_meets_every_larger_game_easiest_first(club):
    met = []
    for _ in range(9):
        table = await find(club, 1)
        await club.act(1, lobby.start_with_computers, table=table.id)
        await club.idle()
        await club.act(1, endings.resign, table=table.id)
        met.append(table.game_id)
    easiest_first = ["blobs", "leaves", "valley", "ballo", "duchies", "camp", "magic", "altania"]
    assert met == [*easiest_first, "blobs"]


async def test_alone_in_ballo_the_first_buzz_is_a_turn(club):
    for player in range(1, 9):
        await find(club, player, "ballo")
        await club.wait(2 * DAY)
        first = club.buzzes(player)[0].lead
        assert (type(first.reason).__name__, first.table.seat_of(player) > 0) == ("Turn", True)


@pytest.mark.parametrize(
    "game", [each for each in GAMES.values() if each.recommended], ids=lambda game: game.id
)
async def test_a_new_lobby_has_the_recommended_rules(club, game):
    table = await club.start(game.id, game.seats[0])
    assert table.options.items() >= game.recommended.items()


async def test_a_missed_turn_offers_a_slower_pace_which_find_then_assumes(world):
    await world.start("blobs")
    await world.take_turns(2)
    late = await world.to_move()
    assert "Find me slower games" not in labels(await world.panel(late))
    await world.wait(days=3, minutes=1)
    offered = await world.click(late, await world.panel(late), "Find me slower games")
    assert "a week a turn" in answer(offered)
    assert "Find me slower games" not in labels(await world.panel(late))
    await world.cleo.slash(world.channel, "find")
    assert "A week a turn" in answer(await late.slash(world.channel, "find"))
    assert "#2" in answer(await late.slash(world.channel, "find", pace="3d"))
    await world.select(late, (await late.user.slash("settings")).response, "setting:usual", "any")
    assert (await world.hosting.players.get(late.id)).usual_pace is None


async def test_a_length_is_in_days_at_the_pace_and_then_from_the_servers_own_games(world):
    shown = await world.open_lobby("fruitflies", world.guild.create_text_channel("other"))
    assert "At this pace, about 6 days" in words(shown)
    await world.select(world.ann, shown, "option:", "12h")
    assert "At this pace, about 3 days" in words(shown)
    for number in (2, 3, 4):
        await world.start("fruitflies")
        await world.wait(days=2)
        await world.play_out(number)
    assert "At this pace, about 2 days" in words(await world.open_lobby("fruitflies"))


async def test_finding_from_a_finished_games_thread_opens_beside_it(world):
    await world.click(world.bob, await world.open_lobby(thread=True, seats=2), "join:")
    (thread,) = world.channel.threads
    await world.resign(world.ann, thread)
    await world.click(world.bob, world.posts(thread)[-1], "Find a game")
    assert len(world.channel.threads) == 2
    assert (pinged(world.posts()[-1]), len(controls(world.posts()[-1], "join:2"))) == (set(), 1)


async def test_two_taps_lead_from_the_welcome_post_to_a_game(world, welcome):
    assert (welcome.ephemeral, len(welcome.attachments)) == (False, 1)
    found = await world.click(world.ann, welcome, "Find a game")
    assert "Practise meanwhile" in labels(found.response)
    advert = world.posts()[-1]
    assert (len(advert.attachments), "1 of 6" in words(advert)) == (1, True)
    assert "already have a seat" in answer(await world.click(world.ann, welcome, "Find a game"))
    await world.restart()
    await world.click(world.bob, welcome, "Find a game")
    assert (await world.table()).game_id == "blobs"
    await world.wait(days=1)
    assert (await world.table()).status is Status.PLAYING
    assert ("has begun" in words(advert), controls(advert, "join:")) == (True, [])


async def test_two_people_who_find_together_get_one_table(club):
    asks = (
        club.hosting.finder.find(Seeker(Person(n, "P"), here(Venue(1, n, n)), bool), Wish("leaves"))
        for n in (1, 2, 2, 3)
    )
    assert {each.table.id for each in await asyncio.gather(*asks)} == {1}
    assert sorted(each.id for each in (await club.settled()).people.values()) == [1, 2, 3]


async def test_find_takes_the_fullest_lobby_that_fits_and_can_be_seen(world):
    hidden = {world.dev: discord.PermissionOverwrite(view_channel=False)}
    staff = world.guild.create_text_channel("staff", overwrites=hidden)
    await world.open_lobby("blobs")
    for channel, options, guests in [
        (world.guild.create_text_channel("b"), {}, [world.bob]),
        (staff, {}, [world.bob, world.cleo]),
    ]:
        lobby = await world.open_lobby("valley", channel=channel, **options)
        for guest in guests:
            await world.click(guest, lobby, "join:")
    await world.open_lobby("kites", host=world.bob, invite_only=True)
    assert "Winds #2" in answer(await world.dev.slash(world.channel, "find"))
    assert "Fight #5" in answer(await world.dev.slash(world.channel, "find", game="kites"))
    assert "#6" in answer(await world.dev.slash(world.channel, "find", game="blobs", pace="1d"))
    assert (await world.table(6)).pace == "1d"


async def test_a_found_lobby_is_filled_with_computers_after_two_days(world):
    assert "2 computer players" in answer(
        await world.ann.slash(world.channel, "find", game="magic")
    )
    await world.wait(hours=47)
    assert (await world.table()).status is Status.LOBBY
    await world.wait(hours=1)
    assert [each.name for each in (await world.table()).holders].count("Computer") == 2


async def test_a_finder_who_has_left_does_not_hurry_a_lobby(club):
    await club.lobby("blobs", 0)
    wish, opening = Wish(), here(Venue(1, 2, 2))
    await club.hosting.finder.find(Seeker(Person(2, "Bob"), opening, bool), wish)
    await club.act(2, lobby.leave)
    await club.wait(3 * DAY)
    await club.hosting.lobbies.join(1, Person(3, "Guest"))
    assert (await club.settled()).status is Status.LOBBY
    assert (await club.wait(DAY)).status is Status.PLAYING


async def test_a_host_cannot_hurry_or_close_a_game_that_another_was_promised(world):
    lobby = await world.open_lobby("blobs")
    await world.bob.slash(world.channel, "find")
    assert "only be made slower" in answer(await world.select(world.ann, lobby, "option:", "1d"))
    assert "tap Leave" in answer(await world.ann.slash(world.channel, "game end"))
    await world.select(world.ann, lobby, "option:", "none")
    assert "misses a deadline" not in words(lobby)
    await world.wait(days=2)
    table = await world.table()
    assert (table.status, table.pace) == (Status.PLAYING, "none")


async def test_someone_who_loses_a_lobbys_seat_is_a_tap_from_another(world, mo):
    await world.open_lobby("blobs")
    for seeker in (world.bob, world.cleo):
        await seeker.slash(world.channel, "find")
    await world.ann.slash(world.channel, "game remove", player=world.bob)
    await mo.slash(world.channel, "tables end", table=1)
    for seeker in (world.bob, world.cleo):
        found = answer(await world.click(seeker, world.buzzes(seeker)[-1], "Find a game"))
        assert "You have a seat at **Blobs!!! #2" in found


async def test_a_lobby_that_would_wait_for_someone_away_is_passed_over(club):
    await find(club, 1)
    await club.hosting.players.go_away(1, 20, covered=False)
    assert (await find(club, 2)).id == 2


async def test_someone_away_holds_up_no_other_seeker(club):
    await find(club, 1)
    await club.hosting.players.go_away(2, 20, covered=False)
    assert [(await find(club, each)).id for each in (2, 3)] == [2, 1]
