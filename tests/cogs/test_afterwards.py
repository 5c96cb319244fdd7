"""Dice that players can check, replays, stats and practice."""

import base64
import hashlib
import json
import logging
from dataclasses import replace

import pytest

from console import verify
from hosting.actions import turns
from hosting.model.errors import Refusal
from hosting.model.table import Ending, Status
from hosting.results.record import record_of
from hosting.scheduling import computer
from rules import GAMES
from tests.cogs.steps import saved_record
from tests.cogs.world import answer, controls, stored, words


@pytest.fixture
async def finished(world):
    await world.start()
    await world.take_turns(5)
    await world.resign(world.ann)
    return world.posts()[-1]


async def test_the_hash_comes_before_the_first_roll_and_the_record_bears_it_out(
    world, finished, tmp_path, capsys
):
    _, posted, _, first_post, *_ = world.posts()
    record = await saved_record(world, finished)
    assert hashlib.sha256(bytes.fromhex(record["seed"])).hexdigest() in posted.content
    assert (record["message_id"], posted.message.edited_at) == (str(posted.id), None)
    assert "The game began" in first_post.content
    path = tmp_path / "record.json"
    path.write_text(json.dumps(record, indent=2).replace("\n", "\r\n"), encoding="utf-8-sig")
    verify.main(path)
    assert f"all {record['roll_count']} rolls" in capsys.readouterr().out


async def test_a_doctored_record_is_caught(world, finished, tmp_path):
    honest = await saved_record(world, finished)
    moves = json.loads(json.dumps(honest["moves"]))
    moves[-1]["rolls"][0][1] += 1
    earlier = sum(len(move["rolls"]) for move in moves[:-1])
    doctored = {
        f"Roll {earlier + 1}, in move {len(moves)}, differs": json.dumps(honest | {"moves": moves}),
        "does not have the hash": json.dumps(honest | {"seed": "0" * 64}),
        "differs": json.dumps(honest | {"message_id": "1"}),
        f"lists {earlier} rolls": json.dumps(honest | {"moves": moves[:-1]}),
        "not a game's record": json.dumps(honest)[:-9],
        "over 10 MB": " " * 10_000_001,
    }
    for complaint, contents in doctored.items():
        (tmp_path / "record.json").write_text(contents)
        with pytest.raises(SystemExit, match=complaint):
            verify.main(tmp_path / "record.json")


async def test_no_roll_is_made_until_the_hash_is_posted(world):
    world.env.inject_error("POST", f"/channels/{world.channel.id}/messages", status=403, code=50013)
    await world.start()
    assert ((await world.table()).status, (await world.table()).dice) == (Status.LOBBY, None)
    assert "cannot start" in words(world.dms(world.ann)[-1])
    await world.click(
        world.ann, (await world.ann.slash(world.channel, "game board")).response, "start:"
    )
    assert (await world.table()).status is Status.PLAYING


async def test_the_seed_appears_only_after_the_end_and_logs_hold_no_hand(world, caplog):
    caplog.set_level(logging.DEBUG)
    await world.start()
    await world.take_turns(4)
    for command in ("play", "hand", "game log", "game board", "mygames", "stats"):
        await world.ann.slash(world.channel, command)
    table = await world.table()
    seed = bytes.fromhex(table.dice.seed)
    with pytest.raises(Refusal):
        record_of(table, *await world.hosting.tables.moves_and_log(table))
    spellings = [
        seed.hex(),
        repr(seed)[2:-1],
        base64.b64encode(seed).decode(),
        str(int(seed.hex(), 16)),
    ]
    assert not any(each in repr(world.env.http_requests) + caplog.text for each in spellings)
    assert not any(mission in caplog.text for mission in table.match.state.missions)
    await world.resign(world.ann)
    assert seed.hex() in answer(await world.click(world.dev, world.posts()[-1], "Details"))


async def test_a_replay_steps_through_the_game_with_its_secrets_open(world, finished):
    missions = (await world.table()).match.state.missions
    replay = (await world.click(world.dev, finished, "Replay")).response
    assert "step 1 of 6" in words(replay)
    await world.click(world.dev, replay, "End ⏭")
    end = world.everything_in([replay])[0][2]
    assert end == world.everything_in([finished])[0][2]
    await world.click(world.dev, replay, "◀ Back")
    assert "step 5 of 6" in words(replay)
    assert "Your card is" in words(replay)
    assert all(mission in words(replay) for mission in missions)


async def test_a_game_that_no_longer_replays_shows_its_full_log(world, finished, monkeypatch):
    monkeypatch.setattr("rules.leaves.play.HAND_SIZE", 4)
    log = answer(await world.click(world.dev, finished, "Replay"))
    assert "full log" in log
    assert log.count("Your card is") == 3


async def test_stats_give_a_record_and_a_leaderboard(world, finished):
    shown = (await world.dev.slash(world.channel, "stats", player=world.bob)).response
    assert "1 game finished, 1 won" in words(shown)
    assert "replies in under a minute" in words(shown)
    assert words(shown).index("1. **Bob**") < words(shown).index("2. **Ann**")
    await world.select(world.dev, shown, "stats:", "blobs")
    assert "No rated game yet" in words(shown)
    own = answer(await world.ann.user.slash("stats"))
    assert ("1 game finished, 0 won" in own, "Bob" in own) == (True, False)


async def test_forget_asks_first_and_then_erases(world, finished):
    warning = (await world.bob.user.slash("forget")).response
    assert "Bob" in answer(await world.dev.slash(world.channel, "game board"))
    await world.click(world.bob, warning, "Erase my data")
    assert "Former player wins" in answer(await world.dev.slash(world.channel, "game board"))


async def test_practice_is_played_in_dms_with_hints_and_counts_for_nothing(world, monkeypatch):
    monkeypatch.setattr(computer, "SECONDS_A_HINT", 0.05)
    rules = (await world.ann.slash(world.channel, "rules", game="leaves")).response
    await world.click(world.ann, rules, "practice:")
    _, panel = await world.take_turn(panel=world.dms(world.ann)[-1])
    assert len(world.dms(world.ann)) == 1
    await world.click(world.ann, panel, "Hint")
    hand = (await world.table()).match.view((await world.table()).seat_of(world.ann.id)).hand
    assert any(f"would choose **{card}**" in words(panel) for card in hand)
    assert world.posts() == []
    question = (await world.click(world.ann, rules, "practice:")).response
    await world.click(world.ann, question, "End it and start anew")
    assert [(await world.table(n)).ending for n in (1, 2)] == [Ending.AGREEMENT, None]
    await world.click(world.ann, (await world.ann.user.slash("game resign")).response, "Resign")
    assert "no finished game" in answer(await world.ann.user.slash("stats"))


async def test_a_hint_keeps_my_last_move_and_holds_while_it_is_followed(world, monkeypatch):
    monkeypatch.setattr(computer, "SECONDS_A_HINT", 0.05)
    rules = (await world.ann.user.slash("rules", game="blobs")).response
    await world.click(world.ann, rules, "practice:")
    await world.take_turn(panel=world.dms(world.ann)[-1])
    _, panel = await world.take_turn(panel=world.dms(world.ann)[-1])
    before, table = stored(panel).content, await world.table()
    await world.click(world.ann, panel, "Hint")
    assert stored(panel).content.startswith(before)
    seat = table.seat_of(world.ann.id)
    first, *rest = plan = turns.hinted(await world.table(), seat)
    await world.choose(world.ann, panel, first)
    await world.restart()
    await world.click(world.ann, panel, "Hint")
    assert turns.hinted(await world.table(), seat) == plan or not rest


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
async def test_every_game_can_be_practised(world, game):
    await world.click(
        world.ann, (await world.ann.user.slash("rules", game=game.id)).response, "practice:"
    )
    assert {"move", "hint"} <= {
        c["custom_id"].split(":")[0] for c in controls(world.dms(world.ann)[-1])
    }


async def test_a_strong_computer_thinks_in_another_process(world, monkeypatch):
    monkeypatch.setattr(computer, "SECONDS_A_TURN", 0.05)
    unusable = replace(GAMES["leaves"], casual=None, imagine=None)
    monkeypatch.setitem(GAMES, "leaves", unusable)
    await world.click(world.ann, await world.open_lobby(seats=2), "Add strong computer")
    await world.choose(world.ann, await world.panel(world.ann), "PlaceChild.None")
    assert "Strong computer placed a child" in answer(
        await world.ann.slash(world.channel, "game log")
    )
