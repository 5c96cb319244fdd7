"""The recap of what happened since a player's last move."""

from tests.cogs.world import words


async def test_the_recap_holds_just_the_moves_that_were_missed(world):
    await world.start(players=2)
    await world.take_turns(4)
    first, second = await world.seated()
    for _ in range(3):  # a longer recap may be cut
        hand = (await world.table()).match.state.hands[1]
        orders = await world.panel(second)
        await world.click(second, orders, "Standing orders")
        await world.select(second, orders, "orders:1:next", str(hand[0]))
        await world.take_turn()
    recap = words(await world.panel(second))
    assert recap.count("played a wind card") == 6
    assert recap.count("Your card is") == 3
    assert "placed a child" not in recap
    assert words(await world.panel(first)).count("played a wind card") == 1


async def test_the_last_to_seal_finds_the_reveal_in_their_recap(world):
    await world.start("duchies", 3)
    await world.take_turns(3)
    table = await world.table()
    recaps = [
        await world.hosting.tables.log(table, None, seat.recap_from) for seat in table.holders
    ]
    told = [[each for each in recap if not each.minor] for recap in recaps]
    assert told[0] == told[1] == told[2] != []


async def test_the_recap_is_above_the_picture_and_folds_after_the_first_choice(world):
    await world.start("blobs")
    await world.take_turns(2)
    person = await world.to_move()
    panel = await world.panel(person)
    assert "oozed" in panel.content or "stayed" in panel.content
    await world.click(person, panel, "move:")
    assert "earlier line" in panel.content


async def test_a_long_recap_never_comes_between_the_board_and_its_question(world):
    await world.start()
    async with world.changing() as change:
        for line in range(100):
            change.announce(f"Line {line} of a recap that is too long for one message.")
    panel = await world.panel(await world.to_move())
    assert (len(panel.embeds), "Line 99" in panel.content) == (1, True)
    assert "Log" in panel.content
