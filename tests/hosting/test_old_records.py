"""Games that the code of 0.1.0 played still replay and verify."""

import base64
from dataclasses import replace
from types import SimpleNamespace

import msgspec
import pytest

from hosting.results import replay
from hosting.results.record import Record
from hosting.results.verifying import Mismatch, verify
from rules import GAMES
from rules.engine import Upgrade, seat_letter
from rules.engine.rehearsal import find_choice
from tests.hosting.old_records import PLAYED

WOUND = "magic, with a wound and no kill"


def record_of(name):
    return msgspec.convert(PLAYED[name]["record"], Record)


def frames_of(name, change=lambda state: None):
    record = record_of(name)
    game, seats = GAMES[record.game], {seat_letter(seat): seat for seat in range(record.seats)}
    end = game.load(base64.b64decode(PLAYED[name]["state"]), version=1)
    change(end)
    table = SimpleNamespace(
        id=1, game=game, seats=seats, options=record.options, match=SimpleNamespace(state=end)
    )
    moves, log = [], []
    for step in record.moves:
        seat, start = seats.get(step.seat), len(log)
        moves.append(
            SimpleNamespace(seat=seat, choice=step.choice, rolls=step.rolls, log_from=start)
        )
        log += step.told
    return replay.frames(table, moves, log)


def with_a_move_out_of_turn(record):
    last = record.moves[-1]
    record.moves.append(msgspec.structs.replace(last, rolls=[]))
    return record


@pytest.mark.parametrize("name", PLAYED)
def test_it_replays_with_its_whole_log(name):
    told = [sentence for step in record_of(name).moves for sentence in step.told]
    assert [entry for frame in frames_of(name) for entry in frame.entries] == told


@pytest.mark.parametrize("name", ["magic", "altania, ended in a battle at PressOn"])
def test_moves_that_lead_to_another_end_are_no_replay(name):
    def enrich(state):
        if name == "magic":
            state.wizards[0].gold += 1
        else:
            state.kr[0] += 1

    assert frames_of(name, enrich) == []


def test_a_review_is_given_only_answers_that_are_still_offered():
    questions = [asked for frame in frames_of(WOUND) for asked in frame.questions]
    assert questions
    assert all(find_choice(GAMES["magic"], *asked[:3]) for asked in questions)


@pytest.mark.parametrize("name", PLAYED)
def test_its_moves_are_checked_and_lead_to_its_scores(name):
    verdict = verify(record_of(name))
    merit = verdict.outcome and [list(each) for each in verdict.outcome.merit]
    assert (verdict.unchecked, merit) == ("", PLAYED[name]["merit"])


@pytest.mark.parametrize("name", [name for name in PLAYED if PLAYED[name]["merit"]])
def test_a_move_that_was_never_allowed_is_refused(name):
    record = with_a_move_out_of_turn(record_of(name))
    with pytest.raises(Mismatch, match=f"Move {len(record.moves)} "):
        verify(record)


def test_a_withdrawn_choice_is_refused_in_a_game_that_began_without_it():
    with pytest.raises(Mismatch, match="allowed"):
        verify(msgspec.structs.replace(record_of(WOUND), version=3))


def test_no_answer_is_assumed_in_a_game_that_began_with_the_question():
    with pytest.raises(Mismatch, match="allowed"):
        verify(msgspec.structs.replace(record_of("altania"), version=3))


def test_only_a_rule_change_that_may_break_records_excuses_a_move(monkeypatch):
    record, game = with_a_move_out_of_turn(record_of("leaves")), GAMES["leaves"]

    def verify_after(step):
        monkeypatch.setitem(GAMES, "leaves", replace(game, upgrades=[*game.upgrades, step]))
        return verify(record)

    assert verify_after(Upgrade(rule_change="The bag is smaller.")).unchecked
    for step in (Upgrade(), Upgrade(rule_change="You may pass.", records_hold=True)):
        with pytest.raises(Mismatch):
            verify_after(step)
