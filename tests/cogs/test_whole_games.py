"""Every registered game, from lobby to result, by buttons alone."""

import pytest

from hosting.model.table import Ending
from rules import GAMES
from tests.cogs.world import answer, controls, pinged, words


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
async def test_a_game_is_played_to_its_result(world, game):
    await world.start(game.id, game.seats[0])
    requests = len(world.limited_requests())
    while person := await world.to_move():
        table = await world.table()
        assert controls(world.posts()[-1], "play:")
        by_dm = game.secrets and table.move_count % 2
        await world.take_turn(panel=world.dms(person)[-1] if by_dm else None)
        if table.move_count > 8 and table.people[table.seat_of(person.id)].confirms:
            settings = (await person.user.slash("settings")).response
            await world.select(person, settings, "setting:confirms", "0")

    table = await world.table()
    *posts, last = world.posts()
    assert table.ending is Ending.PLAYED_OUT
    assert words(last).startswith(f"Game over · {game.title} #1")
    assert controls(last, "rematch:")
    assert not any(controls(post, "rematch:") for post in posts)
    waits = sum(occupant.waits for occupant in table.seats)
    begun = [post for post in posts if "Your game has begun" in post.content]
    assert sum(len(pinged(post)) for post in posts if post not in begun) == waits
    assert len(set().union(*map(pinged, posts[2:4]))) == len(table.seats), "all hear that it began"
    assert len(pinged(last)) == len(table.seats) - 1
    assert (len(world.limited_requests()) - requests) / waits <= 3


async def test_three_people_play_leaves_by_commands_buttons_and_dms_across_a_restart(world):
    await world.start("leaves", 3)
    turn = 0
    while person := await world.to_move():
        if turn == 10:
            await world.restart()
        if turn % 3 == 0:
            first, *_ = await person.autocomplete(world.channel, "move", "choice", "")
            shown = (await person.slash(world.channel, "move", choice=first["value"])).response
            await world.click(person, shown, "Confirm")
        elif turn % 3 == 1:
            await world.take_turn(panel=world.dms(person)[-1])
        else:
            await world.take_turn(panel=(await person.user.slash("play")).response)
        turn += 1

    table = await world.table()
    result = words(world.posts()[-1])
    assert all(mission in result for mission in table.match.state.missions)
    assert all(f"**{merit} points**" in result for (merit,) in table.match.outcome.merit)
    assert len(pinged(world.posts()[-1])) == 2
    assert len(world.limited_requests()) / turn <= 3

    last = world.posts()[-1]
    rematch = (await world.click(world.bob, last, "rematch:")).response
    assert "Leaves in the Wind #2" in words(rematch)
    assert "Bob (host)" in words(rematch)
    assert "a seat in the rematch: **Leaves in the Wind #2" in answer(
        await world.click(world.ann, last, "rematch:")
    )
