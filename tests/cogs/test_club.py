"""Finding a game, hearing of things, and a player's home."""

import asyncio

import discord
import pytest

from cogs.screens import letters
from hosting.actions import lobby
from hosting.model import reasons, routes
from hosting.model.outbox import Item, Letter, Recipient, To
from hosting.model.players import DAY, Person
from hosting.model.table import Status
from hosting.model.table_parts import Venue
from hosting.model.wishes import Wish
from hosting.use_cases.finding import Seeker
from rules import GAMES
from tests.cogs.steps import asleep_for
from tests.cogs.world import answer, controls, labels, pinged, silent, stored, words
from tests.hosting.club import here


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


@pytest.mark.parametrize("held_by", [None, "seats", "guest", "button"])
async def test_a_lobby_with_enough_players_starts_a_day_after_the_last_join(world, held_by):
    lobby = await world.open_lobby(**({"seats": 4} if held_by == "seats" else {}))
    await world.click(world.bob, lobby, "join:")
    assert (pinged(world.posts()[-1]), "enough players" in words(world.posts()[-1])) == (
        {world.ann.id},
        True,
    )
    await world.wait(hours=20)
    await world.click(world.cleo, lobby, "join:")
    if held_by == "guest":
        await world.ann.slash(world.channel, "game invite", player=world.dev)
    if held_by == "button":
        await world.click(world.ann, lobby, "Don't start by itself")
    assert ("Starts by itself <t:" in words(lobby)) is (held_by is None)
    await world.wait(hours=23)
    assert (await world.table()).status is Status.LOBBY
    await world.wait(hours=1)
    assert (await world.table()).status is (Status.LOBBY if held_by else Status.PLAYING)
    assert sum("Your turn" not in each.content for each in world.buzzes(world.ann)) == 1


async def test_subscribers_hear_of_tables_that_they_can_see_once_a_day(world, welcome, mo):
    for person in (world.bob, world.cleo, world.dev, world.people[4]):
        picker = (await world.click(person, welcome, "Tell me of new tables")).response
    await world.select(world.people[4], picker, "subscribe:", "kites")
    await mo.slash(world.channel, "tables bar", member=world.dev)
    hidden = {world.cleo: discord.PermissionOverwrite(view_channel=False)}
    staff = world.guild.create_text_channel("staff", overwrites=hidden)
    for _ in range(2):
        await world.open_lobby(channel=staff)
    assert [len(world.dms(each)) for each in world.people[:5]] == [0, 1, 0, 0, 0]
    await world.click(world.bob, world.dms(world.bob)[0], "Join #1")
    assert await world.seated() == [world.ann, world.bob]
    await world.wait(days=1)
    await world.open_lobby("kites")
    assert "Fight #3" in words(world.dms(world.bob)[-1])
    assert [len(world.dms(each)) for each in world.people[2:5]] == [1, 0, 1]


async def test_what_quiet_hours_held_at_several_tables_comes_as_one_buzz(world):
    world.close_dms(world.bob)
    for person in (world.ann, world.bob):
        await asleep_for(world, person, 6)
    channels = [world.guild.create_text_channel(name) for name in "abc"]
    for channel in channels:
        lobby = await world.open_lobby("duchies", channel=channel, seats=3)
        for person in (world.bob, world.cleo):
            await world.click(person, lobby, "join:")
    await world.resign(world.cleo, channels[0])
    await world.restart()
    assert world.buzzes(world.ann) == world.buzzes(world.bob) == []
    await world.wait(hours=7)
    (digest,), (ping,) = world.buzzes(world.ann), world.buzzes(world.bob)
    assert (words(digest).count("Your turn"), len(controls(digest, "play:"))) == (3, 3)
    assert (words(ping).count("Your turn"), "3 of your games" in words(ping)) == (1, True)


async def test_a_result_buzzes_each_player_but_the_one_who_ended_it_and_is_listed(world, mo):
    results = world.guild.create_text_channel("results")
    await mo.slash(world.channel, "tables setup", results=results)
    await world.start("blobs", 3)
    await world.resign(world.cleo)
    await world.ann.slash(world.channel, "game end")
    await world.click(world.bob, world.posts()[-1], "Agree to end")
    heard = [sum("Game over" in each.content for each in world.buzzes(p)) for p in world.people[:3]]
    assert heard == [1, 0, 1]
    assert [words(each)[:24] for each in world.posts(results)] == ["Game over · Blobs!!! #1 "]
    assert "Result #1" in labels((await world.ann.user.slash("mygames")).response)
    await world.wait(days=8)
    assert "no table" in answer(await world.ann.user.slash("mygames"))


async def test_a_gift_buzzes_nobody_and_its_receiver_gets_a_silent_dm(world, toy_game):
    await world.start_toy(3)
    giver, receiver, third = await world.seated()
    before = [len(world.dms(each)) for each in (receiver, third)]
    panel = await world.panel(giver)
    await world.click(giver, panel, "Give a coin")
    await world.choose(giver, panel, "Gift.1")
    assert [len(world.dms(each)) for each in (receiver, third)] == [before[0] + 1, before[1]]
    assert silent(world.dms(receiver)[-1])
    assert silent(world.posts()[-1])


async def test_a_rematch_is_for_its_players_and_calls_them(world):
    lobby = await world.open_lobby(invite_only=True)
    for person in (world.bob, world.cleo):
        await world.ann.slash(world.channel, "game invite", player=person)
        await world.click(person, lobby, "join:")
    await world.ann.slash(world.channel, "game remove", player=world.cleo)
    await world.click(world.ann, lobby, "start:")
    await world.resign(world.ann)
    last = world.posts()[-1]
    assert "Only its players" in answer(await world.click(world.dev, last, "rematch:"))
    rematch = (await world.click(world.bob, last, "rematch:")).response
    invitation = world.posts()[-1]
    assert pinged(invitation) == {world.ann.id}
    assert "host's guests" in answer(await world.click(world.cleo, rematch, "join:"))
    await world.click(world.ann, invitation, "join:")
    assert (await world.table(2)).status is Status.PLAYING
    assert controls(invitation) == controls(rematch) == []


async def test_an_invitation_goes_to_the_hosts_own_lobby_says_so_and_can_be_withdrawn(world, mo):
    await world.open_lobby(host=world.dev)
    await world.open_lobby()
    await mo.slash(world.channel, "tables bar", member=world.cleo)
    (thread,) = world.channel.threads
    assert "barred" in answer(
        await world.ann.slash(world.channel, "game invite", player=world.cleo)
    )
    reply = answer(await world.ann.slash(world.channel, "game invite", player=world.bob))
    lobby, invitation = world.posts(thread)
    for said in (reply, words(lobby)):
        assert ("#2" in said, "closed" in said, world.bob.mention in said) == (True, True, True)
    assert "Join #2" in labels((await world.bob.user.slash("mygames")).response)
    await world.ann.slash(world.channel, "game remove", player=world.bob)
    assert (controls(invitation), world.bob.mention in words(lobby)) == ([], False)
    await world.click(world.ann, lobby, "Open to all")
    await world.click(world.people[4], lobby, "join:")
    assert len(await world.seated(2)) == 2
    await world.open_lobby()
    assert "Say which" in answer(
        await world.ann.slash(world.channel, "game invite", player=world.bob)
    )


async def test_an_invitation_waits_for_quiet_hours_to_end(world):
    await asleep_for(world, world.bob, 5)
    await world.open_lobby()
    await world.ann.slash(world.channel, "game invite", player=world.bob)
    await world.wait(hours=4)
    assert world.buzzes(world.bob) == []
    await world.wait(hours=1)
    (call,) = world.buzzes(world.bob)
    await world.click(world.bob, call, "join:")
    assert await world.seated() == [world.ann, world.bob]


@pytest.mark.parametrize("fate", ["has begun", "was closed", "expired"])
async def test_an_advert_is_joinable_and_stays_true(world, fate):
    advert = await world.open_lobby("magic", thread=True, seats=3)
    assert "You have a seat" in answer(await world.click(world.bob, advert, "join:"))
    lobby = world.posts(world.channel.threads[0])[0]
    assert "2 of 3" in words(advert)
    assert "2 of 3" in words(lobby)
    if fate == "has begun":
        await world.click(world.cleo, lobby, "join:")
    elif fate == "was closed":
        await world.ann.slash(world.channel, "game end", table=1)
    else:
        await world.wait(days=7)
    for message in (advert, lobby):
        assert (fate in words(message), controls(message, "join:")) == (True, [])


async def test_a_moderator_opens_a_table_for_named_players(world, mo):
    assert "pick each player" in answer(
        await mo.slash(world.channel, "tables open", game="kites", players="Ann, Bob")
    )
    await mo.slash(
        world.channel,
        "tables open",
        game="kites",
        players=f"{world.ann.mention}, {world.bob.mention}",
    )
    invitation = world.posts()[-1]
    assert pinged(invitation) == {world.ann.id, world.bob.id}
    assert "host's guests" in answer(await world.click(mo, invitation, "join:"))
    for person in (world.ann, world.bob):
        await world.click(person, invitation, "join:")
    assert (await world.table()).status is Status.PLAYING


async def test_the_list_leads_to_joining_taking_over_and_watching(world):
    for name in "ab":
        channel = world.guild.create_text_channel(name)
        await world.click(world.bob, await world.open_lobby(channel=channel, seats=2), "join:")
    await world.click(
        world.bob, (await world.bob.slash(channel, "game substitute")).response, "offer:"
    )
    await world.open_lobby(name="Café night")
    listing = (await world.dev.slash(world.channel, "game list")).response
    assert labels(listing)[:3] == ["Join #3", "Take a seat at #2", "Watch #1"]
    assert "you are watching" in answer(await world.click(world.dev, listing, "Watch #1"))
    (suggested,) = await world.dev.autocomplete(world.channel, "game board", "table", "CAFE")
    assert suggested["value"] == 3


@pytest.mark.parametrize("command", ["rules", "stats", "game board"])
async def test_a_private_reply_can_be_shown_to_the_channel(world, command):
    await world.start()
    await world.take_turns(2)
    private = (await world.ann.slash(world.channel, command)).response
    await world.click(world.ann, private, "Show the channel")
    shared = world.posts()[-1]
    assert (words(shared), pinged(shared)) == (words(private), set())
    assert "Mission:" not in words(shared)


async def test_rules_are_searched_by_word_and_show_no_figures(world):
    found = answer(await world.ann.user.slash("rules", game="leaves", search=" MISSION "))
    assert all(
        "mission" in line.lower() or line.startswith("**") for line in found.splitlines() if line
    )
    assert "No line" in answer(await world.ann.user.slash("rules", game="leaves", search="ission"))
    for game in GAMES:
        assert "No line" in answer(
            await world.ann.user.slash("rules", game=game, search="simulate")
        )


async def test_one_tap_takes_every_seat_back_and_home_says_what_the_computer_played(world):
    for name in "ab":
        await world.click(
            world.bob,
            await world.open_lobby(channel=world.guild.create_text_channel(name), seats=2),
            "join:",
        )
    for number in (1, 2):
        async with world.changing(number) as change:
            table = change.table
            table.seats[table.seat_of(world.ann.id)].holder.lapsed = True
        await world.take_turn(number, (await world.bob.user.slash("play", table=number)).response)
    home = (await world.ann.user.slash("mygames")).response
    assert words(home).count("The computer last played for you") == 2
    await world.click(world.ann, home, "Take my seats back")
    assert [seat.lapsed for n in (1, 2) for seat in (await world.table(n)).holders] == [False] * 4


async def test_my_next_game_visits_every_table_that_waits(world):
    for name in "abc":
        channel = world.guild.create_text_channel(name)
        await world.click(
            world.ann, await world.open_lobby("blobs", channel=channel, seats=2), "computer:"
        )
    panel, visited = (await world.ann.user.slash("play", table=1)).response, []
    for _ in range(4):
        visited.append(number := int(words(panel).split("#")[1][0]))
        await world.take_turn(number, panel)
        panel = (await world.click(world.ann, panel, "My next game ▶")).response
    assert visited == [1, 2, 3, 1]


async def test_resume_on_a_panel_shows_the_turn(world):
    await world.start()
    for person in (world.ann, world.bob):
        await person.slash(world.channel, "game pause")
    panel = await world.panel(mover := await world.to_move())
    await world.click(mover, panel, "Resume")
    assert ("aused" in panel.embeds[-1].description, bool(controls(panel, "move:"))) == (
        False,
        True,
    )


async def test_a_note_is_private_stays_text_and_is_not_lost(world):
    await world.start()
    typed = "@everyone **b1** is\n# mine"
    await world.ann.slash(world.channel, "note", text=typed)
    refused = (await world.ann.slash(world.channel, "note", text="é" * 1001)).response
    assert "1,001" in words(refused)
    assert world.env.backend.cdn.get(stored(refused).attachments[0]["url"]).decode() == "é" * 1001
    await world.restart()
    panel = await world.panel(world.ann)
    assert "@\u200beveryone \\*\\*b1\\*\\* is\n\\# mine" in words(panel)
    assert "b1\\*" not in words(await world.panel(world.bob))
    shown = (await world.click(world.ann, panel, "Note")).response
    form = await world.click(world.ann, shown, "Edit")
    assert form.modal["components"][0]["component"]["value"] == typed
    await world.ann.submit_modal(form, {"note": "zebra"})
    assert "zebra" in words(await world.panel(world.ann))
    await world.click(
        world.ann, (await world.ann.slash(world.channel, "game substitute")).response, "offer:"
    )
    assert "zebra" not in answer(await world.click(world.cleo, world.posts()[-1], "sit:"))


async def test_forget_erases_notes_subscriptions_and_held_notices(world, welcome):
    await world.click(world.bob, welcome, "Tell me of new tables")
    await asleep_for(world, world.bob, 6)
    await world.start()
    await world.bob.slash(world.channel, "note", text="zebra crossing")
    await world.click(world.bob, (await world.bob.user.slash("forget")).response, "forget:")
    files = b"".join(each.read_bytes() for each in world.database.parent.glob("*.sqlite3*"))
    for trace in (b"zebra", str(world.bob.id).encode(), world.bob.id.to_bytes(8, "big")):
        assert trace not in files


async def test_stats_page_through_everyone(world):
    people = [world.member(f"Member{n}") for n in range(12)]
    for host, guest in zip(people[::2], people[1::2], strict=True):
        await world.click(guest, await world.open_lobby(host=host, seats=2), "join:")
        await world.resign(host)
    shown = (await world.ann.slash(world.channel, "stats")).response
    first = words(shown)
    await world.click(world.ann, shown, "Next ▶")
    assert all(f"**Member{n}**" in first + words(shown) for n in range(12))
    assert "0 turns missed" in first


async def test_a_bystander_cannot_take_the_seat_that_a_rematch_keeps(world):
    await world.start()
    await world.resign(world.ann)
    rematch = (await world.click(world.bob, world.posts()[-1], "rematch:")).response
    assert "host's guests" in answer(await world.click(world.dev, rematch, "join:"))
    await world.click(world.ann, rematch, "join:")
    assert (await world.table(2)).status is Status.PLAYING


async def test_a_finder_who_has_left_does_not_hurry_a_lobby(club):
    await club.lobby("blobs", 0)
    wish, opening = Wish(), here(Venue(1, 2, 2))
    await club.hosting.finder.find(Seeker(Person(2, "Bob"), opening, bool), wish)
    await club.act(2, lobby.leave)
    await club.wait(3 * DAY)
    await club.hosting.lobbies.join(1, Person(3, "Guest"))
    assert (await club.settled()).status is Status.LOBBY
    assert (await club.wait(DAY)).status is Status.PLAYING


@pytest.mark.parametrize(("channel_id", "half_made"), [(None, True), (1, False)])
async def test_a_waking_call_in_a_channel_hides_a_half_made_turn(club, channel_id, half_made):
    table = await club.start("kites", 2)
    seat = next(iter(table.match.waiting))
    while table.match.draft(seat).prompt == table.match.waiting[seat].prompt:
        table = await club.move(table, seat)
        seat = next(iter(table.match.waiting))
    player, turns = table.people[seat], [reasons.Turn(table.id), reasons.LobbyReady(table.id)]
    items = [Item(routes.owed_to_player(player, each, table), table, player) for each in turns]
    via = Recipient(To.CHANNEL, channel_id) if channel_id else Recipient(To.PLAYER, player.id)
    message = letters.written(Letter(via, items[:1] if channel_id else items, table.venue))
    assert "Your turn" in message.content
    assert (table.match.draft(seat).prompt in message.content) == half_made
