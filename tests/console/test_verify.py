"""`slowplay verify`."""

import json
from pathlib import Path

from tests.hosting.old_records import PLAYED


def verified(slowplay, record):
    Path("record.json").write_text(json.dumps(record))
    return slowplay("verify record.json")


def test_verify_gives_the_result_of_the_moves_and_vouches_for_no_sentence(slowplay):
    honest, merit = PLAYED["magic"]["record"], PLAYED["magic"]["merit"]
    moves = [move | {"told": [*move["told"], "B won 99 gold."]} for move in honest["moves"]]
    printed = verified(slowplay, honest | {"moves": moves})
    assert printed == verified(slowplay, honest)
    assert "sentences were not checked" in printed
    assert f"1. {'ABCDEF'[merit.index(max(merit))]}: " in printed


def test_verify_names_no_winner_of_a_game_that_was_ended_early(slowplay):
    printed = verified(slowplay, PLAYED["altania, ended in a battle at PressOn"]["record"])
    assert "stop before the game's end" in printed
    assert "1. " not in printed
