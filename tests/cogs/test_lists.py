"""`/game list`, `/mygames`, and the ways from one table to another."""

from tests.cogs.world import answer, labels, words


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


async def test_in_a_dm_commands_mean_the_most_urgent_table(world):
    await world.start()
    other = world.guild.create_text_channel("other")
    lobby = await world.open_lobby(channel=other)
    await world.select(world.ann, lobby, "option:", "12h")
    for target in ("computer:", "start:"):
        await world.click(world.ann, lobby, target)
    assert "Wind #2" in answer(await world.ann.user.slash("play"))
    assert "Wind #1" in answer(await world.ann.user.slash("play", table=1))
    assert [c["value"] for c in await world.ann.user.autocomplete("move", "table", "")] == [2, 1]
    assert "Say which" in answer(await world.ann.user.slash("game resign"))
