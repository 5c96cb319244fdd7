"""One result everywhere, and votes that mean what they say."""

import json

import pytest

from console import simcord_adapter, verify
from hosting.model.table import Status
from hosting.results import review
from hosting.results.ratings import ALL_GAMES
from hosting.storage import reviews
from tests.cogs.steps import finish, saved_record
from tests.cogs.world import answer, labels, pinged, words


async def test_a_lapsed_seat_places_last_everywhere_whatever_its_stand_in_did(world, toy_game):
    await world.start_toy()
    await world.take_turns(2)
    absentee, other = await world.seated()
    async with world.changing() as change:
        table = change.table
        table.match.state.coins[0] = 9
        table.state = table.game.save(table.match.state)
        table.seats[0].holder.lapsed = True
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


@pytest.mark.parametrize("departure", ["resigns", "barred", "erased"])
async def test_a_departure_is_no_vote(world, departure):
    lobby = await world.open_lobby(seats=3)
    await world.click(world.bob, lobby, "join:")
    await world.click(world.ann, lobby, "computer:")
    await world.ann.slash(world.channel, "game end")
    if departure == "resigns":
        await world.resign(world.bob)
    elif departure == "barred":
        await world.member("Mo", manage_threads=True).slash(
            world.channel, "tables bar", member=world.bob
        )
    else:
        await world.click(world.bob, (await world.bob.user.slash("forget")).response, "forget:")
    table = await world.table()
    assert (table.status, table.proposals.votes) == (Status.PLAYING, {})


async def test_a_proposal_buzzes_those_who_must_answer_and_expires(world):
    lobby = await world.open_lobby(seats=3)
    await world.select(world.ann, lobby, "option:", "none")
    for person in (world.bob, world.cleo):
        await world.click(person, lobby, "join:")
    await world.ann.slash(world.channel, "game pause")
    proposal = world.posts()[-1]
    assert pinged(proposal) == {world.bob.id, world.cleo.id}
    assert "do you agree to pause" in answer(await world.bob.user.slash("mygames"))
    await world.click(world.bob, proposal, "Agree to pause")
    assert pinged(world.posts()[-1]) == set()
    await world.wait(days=7)
    assert "proposal expired" in words(world.posts()[-1])
    assert not any(labels(post, "vote:") for post in world.posts())


@pytest.mark.parametrize(("turns_taken", "rated"), [(0, False), (1, False), (2, True)])
async def test_a_game_is_unrated_until_every_person_has_moved(world, turns_taken, rated):
    await world.start()
    await world.take_turns(turns_taken)
    await world.resign(world.ann)
    assert ("Rating" in answer(await world.bob.slash(world.channel, "stats"))) is rated


async def test_a_new_nickname_shows_from_the_next_tap(world):
    await world.start()
    world.env.backend.guilds[world.guild.id].members[world.bob.id].nick = "Robert"
    assert "Robert" in words(await world.panel(world.bob))
    assert "Robert" in answer(await world.ann.slash(world.channel, "game board"))


async def test_each_line_of_the_log_names_who_held_the_seat_then(world):
    await world.start()
    await world.take_turns(2)
    leaver, _ = await world.seated()
    await world.click(
        leaver, (await leaver.slash(world.channel, "game substitute")).response, "offer:"
    )
    await world.click(world.cleo, world.posts()[-1], "sit:")
    log = answer(await world.dev.slash(world.channel, "game log"))
    for line in (
        f"{leaver.name} placed a child",
        f"{leaver.name}'s seat is open",
        "Cleo took over",
    ):
        assert line in log
    assert "A substitute has taken your seat" in words(world.dms(leaver)[-1])
    await world.click(leaver, (await leaver.user.slash("forget")).response, "forget:")
    assert leaver.name not in answer(await world.dev.slash(world.channel, "game log"))


async def test_verify_holds_a_record_to_the_rules(world, tmp_path, capsys):
    await world.start("fruitflies")
    await finish(world, 1)
    honest, path = await saved_record(world, world.posts()[-1]), tmp_path / "record.json"
    at = next(at for at, move in enumerate(honest["moves"]) if move["rolls"] and move["choice"])

    def check(record=honest, **changes):
        moves = [move | changes if n == at else move for n, move in enumerate(record["moves"])]
        path.write_text(json.dumps(record | {"moves": moves}))
        verify.main(path)
        return capsys.readouterr().out

    assert "The rules were replayed" in check()
    for change, complaint in [
        ({"rolls": [[1, 0], *honest["moves"][at]["rolls"][1:]]}, "other rolls"),
        ({"choice": "Nothing.1"}, "not one that the rules allowed"),
    ]:
        with pytest.raises(SystemExit, match=complaint):
            check(**change)
    assert "NOT checked" in check(honest | {"version": 99}, told=[])


async def test_a_review_is_worked_out_once_and_leads_to_each_swing(world, monkeypatch):
    monkeypatch.setattr(review, "SECONDS", 0.5)
    await world.start("blobs")
    await finish(world, 1)
    shown = (await world.click(world.dev, world.posts()[-1], "Review")).response
    assert ("Estimates" in words(shown), len(shown.attachments)) == (True, 1)
    assert "of yours" not in words(shown)
    monkeypatch.setattr(world.hosting._thinker, "in_another_process", None)

    table = await world.table()
    with simcord_adapter.as_the_bot(world.env):
        found, frames = await world.hosting.analysis.review(table, 0)
        asked = frames[1].questions[0]
        found.swings = [review.Swing(1, asked.seat, 0.7, 0.2, review.Cause.LUCK, 100)]
        found.costliest = {asked.seat: review.CostlyChoice(1, 0, asked.key, 0.2, 0.6)}
        async with world.store.transaction() as db:
            await reviews.save(db, 1, found)
    seated = await world.seated()
    mover, other = seated[asked.seat], seated[1 - asked.seat]
    theirs = (await world.click(other, world.posts()[-1], "Review")).response
    assert "I found no choice of yours" in words(theirs)
    shown = (await world.click(mover, world.posts()[-1], "Review")).response
    chart = words(shown)
    for page, fact in (("Swing 1", "from 70% to 20%, by luck"), ("My costliest choice", "60%")):
        await world.click(mover, shown, page)
        assert fact in words(shown)
        assert fact in chart
    await world.click(mover, shown, "Chart")
    assert words(shown) == chart


async def test_a_review_says_why_a_lapsed_winner_did_not_win(world, monkeypatch):
    monkeypatch.setattr(review, "SECONDS", 0.05)
    await world.start("fruitflies")
    await finish(world, 1)
    async with world.changing() as change:
        for seat in change.table.match.outcome.winners:
            change.table.seats[seat].forfeit = True
    shown = (await world.click(world.dev, world.posts()[-1], "Review")).response
    assert "places last whatever it scores" in words(shown)
