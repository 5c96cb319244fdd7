"""Reminders, timeouts, settings, substitutes and `/mygames`, under virtual time."""

import pytest

from console import simcord_adapter
from hosting.actions import clocks, dice, lobby
from hosting.model.kinds import Kind
from hosting.model.players import Player
from hosting.model.seats import Holder, TableSeat
from hosting.model.table import Ending, Pause, Status
from hosting.model.table_parts import Venue
from rules import GAMES
from tests.cogs.world import answer, controls, labels, pinged, words


def pings(world, person):
    return [post for post in world.posts() if person.id in pinged(post)]


async def test_a_quiet_player_is_reminded_warned_replaced_and_comes_back_with_one_tap(world):
    await world.start()
    first, second = await world.seated()
    await world.wait(days=3)
    calls = [post.content.split(",")[0] for post in pings(world, first)]
    assert calls[:3] == ["Your turn", "Still your turn", "Last call"]
    assert "keeps your seat until you return" in pings(world, first)[2].content
    assert len(pings(world, first)) == 3
    await world.wait(minutes=15)
    assert "the computer has your seat" in world.buzzes(first)[-1].content
    assert "The computer has the seat" in words(world.posts()[-1])
    copy, panel = (await second.slash(world.channel, "game board")).response, world.dms(first)[-1]
    await world.click(first, panel, "Take my seat back")
    assert "took their seat back" in words(panel)
    await world.take_turn()
    assert await world.to_move() == first
    assert "already yours" in answer(await world.click(second, copy, "reclaim:"))


async def test_a_turn_of_several_steps_and_five_restarts_pings_once(world, toy_game):
    await world.start_toy()
    panel = await world.panel(world.ann)
    for label in ("Number 1", "Undo", "Number 2", "Times 1", "Confirm"):
        await world.restart()
        await world.click(world.ann, panel, label)
    await world.wait(days=2, hours=23)
    assert (len(pings(world, world.ann)), len(pings(world, world.bob))) == (1, 3)


async def test_a_lobby_is_warned_and_then_expires(world):
    await world.open_lobby()
    await world.wait(days=6)
    assert "expires" in words(world.posts()[-1])
    assert pinged(world.posts()[-1]) == {world.ann.id}
    await world.wait(days=1)
    assert (await world.table()).ending is Ending.LOBBY_EXPIRED


async def test_a_lobby_whose_host_left_the_server_gets_a_new_one(world):
    message = await world.open_lobby()
    for person in (world.bob, world.cleo):
        await world.click(person, message, "join:")
    world.guild.remove_member(world.ann)
    await world.click(world.bob, message, "start:")
    assert set(await world.seated()) == {world.bob, world.cleo}
    assert (await world.table()).status is Status.PLAYING


async def test_the_time_zone_is_offered_once_and_turns_on_quiet_hours(world):
    message = await world.open_lobby(seats=2)
    (offer,) = (await world.click(world.bob, message, "join:")).followups
    assert offer.ephemeral
    await world.select(world.bob, offer, "setting:zone", "Europe/Paris")
    assert "From 23:00 to 08:00" in words(offer)
    assert not (await world.bob.slash(world.channel, "game new", game="leaves")).followups


async def test_away_tells_every_table(world):
    await world.start()
    assert "25 away days left" in answer(await world.ann.user.slash("away", days=5))
    assert "Ann is away" in words(world.posts()[-1])
    assert "30 away days" in answer(await world.ann.user.slash("away", days=31))
    await world.ann.user.slash("away", days=0)
    assert "Ann is back" in words(world.posts()[-1])


async def test_a_substitute_gets_the_hand_and_a_ping_and_the_leaver_nothing(world):
    await world.start()
    await world.take_turns(2)
    leaver, other = await world.seated()
    old = world.dms(leaver)[-1]
    async with world.changing() as change:
        table = change.table
        table.seats[0].holder.orders["next"] = "ask"
    await world.click(
        leaver, (await leaver.slash(world.channel, "game substitute")).response, "offer:"
    )
    assert "1 seat open" in answer(await world.dev.slash(world.channel, "game list"))
    post = world.posts()[-1]
    for person in (leaver, other):
        assert "nobody may hold two" in answer(await world.click(person, post, "sit:"))
    copy = (await world.cleo.slash(world.channel, "game list")).response
    await world.click(world.dev, post, "sit:")
    table = await world.table()
    assert pinged(world.posts()[-1]) == {world.dev.id}
    assert table.match.state.missions[0] in words(world.dms(world.dev)[-1])
    assert table.seats[0].holder.orders == {}
    assert "no longer have a seat" in answer(await world.click(leaver, old, "move:"))
    assert "no longer open" in answer(await world.click(world.cleo, copy, "sit:"))


async def test_whoever_opens_a_lapsed_seat_cannot_take_it(world):
    moderator = world.member("Mo", manage_threads=True)
    await world.start()
    assert "no seat here" in answer(await moderator.slash(world.channel, "game substitute"))
    await world.wait(days=3)
    await world.click(
        moderator, (await moderator.slash(world.channel, "game substitute")).response, "offer:"
    )
    assert "someone else" in answer(await world.click(moderator, world.posts()[-1], "sit:"))


@pytest.mark.parametrize("while_down", [False, True])
async def test_when_the_mover_leaves_the_server_the_game_goes_on(world, while_down):
    await world.start()
    leaver, other = await world.seated()
    if while_down:
        await world.env.bot.close()
    world.guild.remove_member(leaver)
    await world.restart()
    await world.wait(days=1, hours=13)
    assert await world.to_move() == other
    await world.click(world.dev, world.posts()[-1], "sit:")
    assert await world.seated() == [world.dev, other]


async def test_someone_banned_cannot_play_on_by_dm(world):
    await world.start()
    banned = await world.to_move()
    panel = world.dms(banned)[-1]
    await world.click(banned, panel, "Surprise me")
    world.env.backend.apply_ban(world.guild.id, banned.id, None)
    assert "no longer in this table's server" in answer(await world.click(banned, panel, "Confirm"))
    assert banned not in await world.seated()


async def test_invitations_and_removal(world):
    message = await world.open_lobby(invite_only=True)
    assert "host's guests" in answer(await world.click(world.bob, message, "join:"))
    await world.ann.slash(world.channel, "game invite", player=world.bob)
    assert pinged(world.posts()[-1]) == {world.bob.id}
    await world.click(world.bob, message, "join:")
    assert "Only the host" in answer(
        await world.bob.slash(world.channel, "game remove", player=world.ann)
    )
    await world.ann.slash(world.channel, "game remove", player=world.bob)
    assert "host's guests" in answer(await world.click(world.bob, message, "join:"))
    assert await world.seated() == [world.ann]


async def test_a_pause_by_agreement_stops_moves_and_clocks_until_anyone_resumes(world):
    await world.start()
    await world.ann.slash(world.channel, "game pause")
    await world.click(world.bob, world.posts()[-1], "Agree to pause")
    await world.wait(days=9)
    assert (await world.table()).pause is Pause.AGREEMENT
    assert controls(await world.panel(await world.to_move()), "move:") == []
    await world.click(world.bob, world.posts()[-1], "Resume")
    table = await world.table()
    assert clocks.deadline(table, 0) == table.now + 3 * 86_400
    assert pinged(world.posts()[-1]) == {table.people[0].id}


async def test_a_shelved_table_wakes_in_a_free_channel(world):
    await world.start()
    first, _ = await world.seated()
    await world.wait(days=36)
    await world.open_lobby(host=world.cleo)
    assert "Another game" in answer(await world.click(first, world.dms(first)[-1], "reclaim:"))
    other = world.guild.create_text_channel("other")
    await first.slash(other, "game resume", table=1)
    assert pinged(world.posts(other)[-1]) == {first.id}


async def test_sixty_games_are_all_listed_with_my_turns_first(world):
    name = "_" * 32
    for number in range(1, 61):
        venue = Venue(world.guild.id, 10**17 + number, 10**17 + number)
        table = lobby.new_table(GAMES["leaves"], venue, None, "*" * 60, kind=Kind.TOURNAMENT)
        order = (world.bob, world.ann) if number % 2 else (world.ann, world.bob)
        table.seats = [TableSeat(Holder(name, Player(each.id))) for each in order]
        with simcord_adapter.as_the_bot(world.env):
            async with world.store.transaction() as db, world.store.adding(db, table, 0) as change:
                dice.seal(change)
                dice.note_sealed(change, None)
                clocks.note_told(table, 0)
                table.seats[0].wait.began_at -= number
                change.owed.clear()
    listing, seen = (await world.ann.user.slash("mygames")).response, []
    for _ in range(6):
        seen += labels(listing, "play:")
        assert words(listing).count("[jump](https://discord.com/channels/") == 10
        if not controls(listing, "mygames:")[1].get("disabled"):
            await world.click(world.ann, listing, "Next ▶")
    assert seen == [f"Play #{n}" for n in (*range(60, 0, -2), *range(1, 60, 2))]


async def test_after_a_move_the_panel_offers_the_next_waiting_game(world):
    await world.start()
    mover = await world.to_move()
    message = await world.open_lobby(
        channel=world.guild.create_text_channel("b"), host=mover, seats=2
    )
    await world.click(mover, message, "computer:")
    _, panel = await world.take_turn()
    assert "Your turn · Leaves in the Wind #2" in answer(
        await world.click(mover, panel, "My next game ▶")
    )


async def test_an_absence_shows_its_end_and_is_not_called_my_turn(world):
    await world.start()
    mover = await world.to_move()
    await mover.user.slash("away", days=5)
    until = f"away until <t:{(await world.table()).people[0].away_until}:"
    home = answer(await mover.slash(world.channel, "mygames"))
    assert until in home
    assert "your turn" not in home.lower()
    assert until in answer(await mover.slash(world.channel, "settings"))
    assert until in words(world.posts()[-1])
