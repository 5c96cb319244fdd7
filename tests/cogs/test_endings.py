import pytest

from hosting.model.table import Ending, Status
from tests.cogs.world import answer, controls, labels, words


async def test_the_last_to_stay_wins_by_resignation_and_secrets_are_shown(world):
    await world.start()
    await world.take_turns(2)
    assert "resigned" in words(await world.resign(world.ann))
    result = words(world.posts()[-1])
    assert "Bob wins" in result
    assert all(mission in result for mission in (await world.table()).match.state.missions)
    assert "is over" in answer(await world.bob.slash(world.channel, "game resign"))


async def test_a_resigners_seat_passes_to_the_computer_and_their_panel_dies(world):
    await world.start(players=3)
    await world.take_turns(3)
    quitter = await world.to_move()
    dm = world.dms(quitter)[-1]
    await world.resign(quitter)
    assert (await world.table()).match.state.turns == 1
    await world.click(quitter, dm, "move:")
    assert (await world.table()).match.state.turns == 1
    assert "Mission" not in words(await world.panel(quitter))


async def test_everyone_must_agree_to_end_and_anyone_may_refuse(world):
    await world.start(players=3)
    await world.ann.slash(world.channel, "game end")
    proposal = world.posts()[-1]
    assert "already asked" in answer(await world.ann.slash(world.channel, "game end"))
    assert "no seat" in answer(await world.click(world.dev, proposal, "Agree to end"))
    copy = await world.panel(world.cleo)
    await world.click(world.bob, proposal, "Play on")
    assert labels(proposal, "vote:") == []
    assert "turned down" in answer(await world.click(world.cleo, copy, "Agree to end"))
    for person in (world.bob, world.cleo):
        await person.slash(world.channel, "game end")
    assert (await world.table()).status is Status.PLAYING
    await world.click(world.ann, world.posts()[-1], "Agree to end")
    assert (await world.table()).ending is Ending.AGREEMENT
    assert controls(world.posts()[-1], "rematch:")


async def test_only_a_moderator_ends_a_game_alone(world):
    moderator = world.member("Mo", manage_threads=True)
    await world.start()
    assert "Manage Threads" in answer(await world.dev.slash(world.channel, "game end"))
    await moderator.slash(world.channel, "game end")
    assert "A moderator ended the game" in words(world.posts()[-1])


async def test_a_moderator_at_the_table_votes_unless_they_overrule(world):
    moderator = world.member("Mo", manage_threads=True)
    await world.click(moderator, await world.open_lobby(seats=2), "join:")
    reply = (await moderator.slash(world.channel, "game end")).response
    assert (await world.table()).status is Status.PLAYING
    await world.click(moderator, reply, labels(reply)[0])
    assert (await world.table()).ending is Ending.MODERATOR


async def test_a_host_closes_their_lobby(world):
    lobby = await world.open_lobby()
    copy = (await world.bob.slash(world.channel, "play")).response
    await world.ann.slash(world.channel, "game end")
    assert labels(lobby) == ["Find a game"]
    assert "closed" in answer(await world.click(world.bob, copy, "join:"))


@pytest.mark.parametrize(("seats", "cost"), [(2, "ends the game"), (3, "computer takes your seat")])
async def test_resigning_always_asks_and_says_what_it_costs(world, seats, cost):
    await world.start(players=seats)
    question = (await world.ann.slash(world.channel, "game resign")).response
    assert cost in words(question)
    assert "place last" in words(question)
    assert len((await world.table()).people) == seats
    await world.click(world.ann, question, "Resign")
    assert len((await world.table()).people) == seats - 1


async def test_my_games_names_a_winner_whole(world):
    winner = world.member("Ann · she/her")
    await world.click(world.bob, await world.open_lobby(host=winner, seats=2), "join:")
    await world.resign(world.bob)
    home = answer(await world.bob.slash(world.channel, "mygames"))
    assert "Ann · she/her wins" in home.replace("\\", "")
