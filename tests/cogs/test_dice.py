"""Dice and records that players can check."""

import base64
import hashlib
import json
import logging

import pytest

from console import verify
from hosting.model.errors import Refusal
from hosting.model.table import Status
from hosting.results.record import record_of
from tests.cogs.steps import finish, saved_record
from tests.cogs.world import answer, words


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
