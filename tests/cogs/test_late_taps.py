"""Taps that come late, twice or after a restart. Races are in tests/hosting."""

from msgspec.structs import replace

from tests.cogs.world import controls, stored, words


async def test_old_buttons_work_in_a_new_process(world):
    lobby = await world.open_lobby(seats=2)
    await world.restart()
    await world.click(world.bob, lobby, "join:")
    await world.restart()
    await world.take_turn()
    await world.restart()
    await world.take_turn(panel=world.dms(await world.to_move())[-1])
    assert len((await world.table()).match.state.children) == 2


async def test_a_click_on_an_earlier_turn_changes_nothing(world):
    await world.start()
    person = await world.to_move()
    old = world.dms(person)[-1]
    await world.take_turns(2)
    before = await world.table()
    await world.click(person, old, "Surprise me")
    assert await world.table() == before
    assert "earlier question" in words(old)
    assert "Which wind" in words(old)


async def test_a_click_at_the_deadline_has_one_outcome(world):
    await world.start()
    person = await world.to_move()
    panel = world.dms(person)[-1]
    await world.click(person, panel, "Surprise me")
    await world.wait(days=3)
    assert "ran out of time" in words(world.posts()[-1])
    await world.click(person, panel, "Confirm")
    assert len((await world.table()).match.state.children) == 1
    assert "Nothing changed" in words(panel)


async def test_a_second_tap_on_confirm_keeps_the_result(world, dealt):
    first, _ = dealt
    panel = await world.panel(first)
    await world.click(first, panel, "move:")
    confirm = stored(panel).components
    await world.click(first, panel, "Confirm")
    result, stored(panel).components = panel.content, confirm
    await world.click(first, panel, "Confirm")
    assert ("you drew" in result, panel.content) == (True, result)


async def test_a_gift_from_a_second_panel_leaves_the_first_one_open(world):
    await world.start("duchies", 3)
    async with world.changing() as change:
        match = change.table.match
        match.state.duchies[:] = [replace(each, gold=2) for each in match.state.duchies]
        change.table.state = match.game.save(match.state)
    table, first = await world.table(), await world.panel(world.ann)
    seat = table.seat_of(world.ann.id)
    gift = (await world.ann.slash(world.channel, "move", choice="give 1 gold to bob")).response
    [confirm] = [each["custom_id"] for each in controls(gift) if each.get("label") == "Confirm"]
    await world.click(world.ann, gift, "Confirm")
    await world.ann.slash(
        world.channel, "move", choice=confirm.removeprefix("move:").replace(":make", "")
    )
    decision, choices = table.match.draft(seat).offer
    await world.choose(world.ann, first, decision.key(choices[0]))
    state = (await world.table()).match.state
    assert (state.duchies[seat].gold, seat in state.sealed) == (1, True)


async def test_a_seat_taken_back_after_the_end_answers_with_the_result(world):
    await world.start()
    late = await world.to_move()
    await world.wait(days=3, hours=1)
    offer = world.dms(late)[-1]
    await world.resign(world.bob if late is world.ann else world.ann)
    await world.click(late, offer, "Take my seat back")
    assert "Game over" in words(offer)
