"""`slowplay simulate`."""

import json

import pytest


def test_simulate_prints_one_repeatable_object(slowplay):
    line = "simulate Leaves --seats 2 --games 6 --seed 3 --players casual,Random --json"
    report = json.loads(slowplay(line))
    assert report == json.loads(slowplay(line)) != json.loads(slowplay(line.replace("3", "4")))
    assert (report["games"], report["endings"], report["choices_per_wait"]) == (
        6,
        {"empty bag": 6},
        1,
    )
    assert sum(report["wins_by_seat"]) == sum(report["wins_by_player"]) == pytest.approx(1)
    assert 20 < report["waits"] < 70


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--seats 7", "seats 2, 3, 4, 5 or 6, not 7"),
        ("--seats 3 --players casual,random", "2 players for 3 seats"),
        ("--players clever", "no player 'clever'"),
        ("--games 0", "at least 1"),
        ("--option a=b", "no option 'a=b'"),
    ],
)
def test_simulate_names_what_is_wrong(slowplay, arguments, complaint):
    with pytest.raises(SystemExit, match=complaint):
        slowplay(f"simulate leaves {arguments}")
