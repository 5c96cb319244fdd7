import pytest

import render
from console.contract.screens import post_of, table_at
from rules.engine.match import newly_waited_for
from rules.engine.simulation import play_out
from rules.kites import GAME
from rules.kites.events import FightBegan
from rules.kites.movement import Manoeuvre
from rules.kites.play import Walk
from rules.kites.state import Phase
from tests.rules.helpers import dice, offered, play, told
from tests.rules.kites.positions import STOP, asked, at, attacked, cards, fly, kite, lay, position


def retreats(match):
    return [choice for choice in offered(match, 1) if isinstance(choice, Manoeuvre)]


# Standing


def test_five_against_two_takes_nine_points_to_twelve():
    match = attacked("5 D", "2 6", seal="5", scores=(9, 4))
    play(match, 1, lay("2"))
    assert match.state.scores == [12, 4]
    assert (match.outcome.ending, match.outcome.winners) == ("points", [0])


def test_a_dragon_fights_as_zero_and_the_defender_can_score():
    match = attacked("5 D", "4 6", seal="D", scores=(9, 4))
    play(match, 1, lay("4"))
    assert match.state.scores == [9, 8]
    assert match.state.hands == [cards("5"), cards("6")]


def test_a_tie_scores_nothing_and_the_kites_stay_without_fighting_again():
    match = attacked("4≈ 6", "4 6", seal="4≈")
    play(match, 1, lay("4"))
    assert not match.moves[-1].rolls, "a wind symbol does nothing in a fight"
    play(match, 1, Walk(0))
    assert (match.state.scores, kite(match, 0), kite(match, 1)) == ([0, 0], "f8", "f8")
    assert asked(match) == {0: "TakeTurn"}


def test_flying_out_and_back_starts_another_fight():
    match = position("6 1 4 4", kites="f4 f4")
    play(match, 0, fly("6"), fly("1"))
    assert asked(match) == {0: "Attack"}


@pytest.mark.parametrize(
    ("a", "b", "scores"),
    [("5", "6", [3, 1]), ("5", "", [8, 0]), ("", "6", [3, 6]), ("", "", [2, 0]), ("D", "", [3, 0])],
)
def test_hands_of_one_card_or_none_fight_by_themselves(a, b, scores):
    match = attacked(a, b, scores=(3, 0))
    assert match.state.scores == scores
    assert match.state.hands == [[], []]
    assert asked(match) == {1: "TakeTurn"}


def test_the_token_and_the_wind_come_before_the_fight():
    match = position("6≈ 4 5", kites="f8 f10")
    match.chance = dice(3)
    *_, token, wind, fight = play(match, 0, fly("6≈"), STOP)
    assert "token" in token
    assert "wind die showed **3**" in wind
    assert "attacked" in fight
    assert asked(match) == {0: "Attack"}


def test_short_fuse_ends_the_game_at_six_points():
    assert attacked("6", "").outcome is None
    assert attacked("5", "", fuse="short").outcome is None
    assert attacked("6", "", fuse="short").outcome.ending == "points"


# Retreating


@pytest.mark.parametrize(
    ("move", "end", "award"),
    [([fly("6"), STOP], "f14", 2), ([fly("2"), STOP], "h10", 1), ([fly("2"), fly("6")], "h12", 1)],
    ids=["up", "down", "level"],
)
def test_a_retreat_pays_the_attacker_by_net_height_and_keeps_the_defenders_turn(move, end, award):
    match = attacked("5 4", "6 2", on="f12", seal="5")
    match.state.hands[1] += cards("D")
    play(match, 1, *move)
    assert (kite(match, 1), match.state.scores) == (end, [award, 0])
    assert (match.state.hands[0], match.state.sealed) == (cards("5 4"), None)
    assert asked(match) == {1: "TakeTurn"}


def test_two_cards_are_enough_to_retreat():
    assert retreats(attacked("5", "6 2")) == [fly("6"), fly("2")]


def test_a_second_card_cannot_bring_a_retreat_back():
    match = attacked("5", "6 1")
    play(match, 1, fly("6"))
    assert offered(match, 1) == [STOP]


@pytest.mark.parametrize(("other", "may_return"), [("5", False), ("6", True)])
def test_bonus_steps_bring_a_retreat_back_only_if_a_card_can_leave_again(other, may_return):
    match = attacked("5", f"3 {other}")
    play(match, 1, fly("3"))
    assert (at("f8") in offered(match, 1)) == may_return
    if may_return:
        play(match, 1, at("f8"))
        assert offered(match, 1) == [fly("6")]


def test_a_retreat_can_take_a_token_and_roll_the_wind():
    match = attacked("5", "6≈ 4")
    match.chance = dice(6)
    play(match, 1, fly("6≈"), STOP)
    assert (match.state.tokens[1], match.state.wind) == ([at("f10")], 6)


@pytest.mark.parametrize(("score", "ending", "winner"), [(9, "apex", 1), (10, "points", 0)])
def test_a_retreat_to_the_apex_wins_unless_its_price_wins_first(score, ending, winner):
    match = attacked("5", "6 4", on="f16", scores=(score, 0))
    play(match, 1, fly("6"), STOP)
    assert (match.outcome.ending, match.outcome.winners) == (ending, [winner])


# Waits and secrets


@pytest.mark.parametrize("defence", [[lay("4")], [fly("4"), STOP]], ids=["stand", "retreat"])
def test_a_fight_costs_no_extra_wait_with_default_orders(defence):
    match = position("6 5 2", "4 6 1", kites="f6 f8")
    steps = [
        (0, fly("6")),
        (0, STOP),
        (0, lay("5")),
        *((1, each) for each in defence),
        (1, Walk(0)),
    ]
    waits = []
    for seat, choice in steps:
        before, played = match.waiting, len(match.moves)
        match.choose(seat, match.draft(seat).offer.decision.key(choice))
        waits += newly_waited_for(before, match.waiting, seat, match.moves[played:])
    assert (waits, match.state.turns) == ([1, 0], 2)


def test_whole_games_have_no_more_waits_than_turns():
    fights = 0
    for seed in range(20):
        match, _, waits, _ = play_out(GAME, ["casual"] * 2, {}, str(seed))
        fights += sum(isinstance(e, FightBegan) for move in match.moves for e in move.events)
        ended_in_a_defence = match.state.phase is Phase.DEFEND
        assert waits <= match.state.turns + 1 + ended_in_a_defence
    assert fights >= 5


def test_a_defender_who_can_or_cannot_retreat_causes_the_same_pauses_and_wording():
    can, cannot = (attacked("4 2", hand, seal="4") for hand in ("5 6", "5 5"))
    assert retreats(can)
    assert offered(cannot, 1) == [lay("5")]

    def public(match):
        message = post_of(table_at(match), ())
        return (
            {seat: (each, each.prompt) for seat, each in match.waiting.items()},
            [move.automatic for move in match.moves],
            [told(match.moves, reader) for reader in (None, 0)],
            [GAME.describe(match.view(reader)) for reader in (None, 0)],
            (message.content, message.cards, message.rows, message.picture.draw()),
        )

    assert asked(cannot) == {1: "Defend"}
    assert public(can) == public(cannot)


def test_the_defenders_preview_hides_the_sealed_card():
    key = "Defend.Lay.4.False"
    previews = [attacked("6 1", "4 2", seal=seal, scores=(10, 0)).preview(1, key) for seal in "61"]
    loses, wins = ((each.view, each.events, each.ends_game) for each in previews)
    assert loses == wins


def test_the_picture_marks_where_a_card_would_take_the_kite():
    match = position("6 4")
    view, offer = match.view(0), match.draft(0).offer
    pictures = {
        render.board(GAME, view, offer._replace(choices=choices))
        for choices in ([], [fly("6")], [fly("4")])
    }
    assert len(pictures) == 3
