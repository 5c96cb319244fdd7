"""One result everywhere: who wins, and whether it is rated."""

import pytest

from hosting.results.ratings import ALL_GAMES
from tests.cogs.world import answer, words


async def test_a_lapsed_seat_places_last_everywhere_whatever_its_stand_in_did(world, toy_game):
    await world.start_toy()
    absentee, other = await world.seated()
    async with world.changing() as change:
        table = change.table
        table.match.state.coins[0] = 9
        table.state = table.game.save(table.match.state)
        table.seats[0].holder.lapsed = table.seats[0].holder.moved = True
    while await world.to_move():
        await world.take_turn()
    post = words(world.posts()[-1])
    assert (await world.table()).match.outcome.winners == [0]
    assert f"· Ⓑ {other.name} wins" in post
    assert f"The computer was playing for Ⓐ {absentee.name}" in post
    careers = await world.hosting.players.careers(
        world.guild.id, ALL_GAMES, [other.id, absentee.id]
    )
    assert (careers[other.id].won, careers[absentee.id].won) == (1, 0)
    assert careers[other.id].rating > careers[absentee.id].rating


async def test_players_who_all_lapsed_or_resigned_win_nothing(world):
    await world.start()
    await world.take_turns(2)
    async with world.changing() as change:
        table = change.table
        table.seats[table.seat_of(world.bob.id)].holder.lapsed = True
    await world.resign(world.ann)
    assert "nobody wins" in words(world.posts()[-1])
    assert "1 game finished, 0 won" in answer(await world.bob.slash(world.channel, "stats"))


@pytest.mark.parametrize(("turns_taken", "rated"), [(0, False), (1, False), (2, True)])
async def test_a_game_is_unrated_until_every_person_has_moved(world, turns_taken, rated):
    await world.start()
    await world.take_turns(turns_taken)
    await world.resign(world.ann)
    assert ("Rating" in answer(await world.bob.slash(world.channel, "stats"))) is rated
