import pytest

from rules.valley import GAME
from rules.valley.components import Wind
from rules.valley.digging import DROP_OUT
from rules.valley.play import Finish
from tests.rules.helpers import new_match, offered, play, told
from tests.rules.valley.positions import (
    NO_SET,
    A,
    B,
    C,
    D,
    after_sandstorms,
    before_wind,
    buried,
    cards,
    each,
    position,
    tomb,
)

HOLD = Finish.HOLD


def bidding_by_hand(*tombs, turn):
    match = position(*tombs, turn=turn)
    play(match, turn, HOLD)
    return match


# Drawing and playing sets


def test_hands_start_empty_and_the_first_two_rounds_play_themselves():
    match = new_match(GAME, 2, seed=1)
    draws = [line for line in told(match.moves) if "drew a card" in line]
    assert [line[0] + line[-2] for line in draws] == ["A1", "B1", "A2", "B2", "A3"]
    assert list(match.waiting) == [A]


def test_only_the_drawer_is_told_a_card_even_a_sandstorm():
    match = before_wind(Wind.SAND_SELF, tomb(), tomb())
    assert not any("yellow" in line for line in play(match, B, HOLD) + told(match.moves, B))
    assert "Your card is yellow 2." in told(match.moves, A)
    assert cards("Y2")[0] in match.state.tombs[A].hand


def test_whole_sets_are_offered_with_their_worth_the_best_first():
    match = position(tomb("R2 R3 R4 B4"), tomb())
    labels = [match.waiting[A].label(match.view(A), choice) for choice in offered(match, A)]
    assert [label.text for label in labels] == [
        "Hold 4 cards",
        "Play red 2 3 4",
        "Play red 2 3, blue 4",
    ]
    assert labels[1].detail == "2 artifacts for a one-colour run of 3. Keeps 1 card."


def test_several_sets_are_played_in_one_turn_and_share_no_card():
    match = position(tomb("R1 B1 G1 R2 B3 G4"), tomb())
    play(match, A, cards("R1 B1 G1"))
    assert offered(match, A) == [HOLD, cards("R2 B3 G4")]
    play(match, A, cards("R2 B3 G4"))
    assert each(match, "artifacts") == [2, 0]
    assert sorted(match.state.discards) == list(cards("R1 B1 G1 R2 B3 G4"))
    assert list(match.waiting) == [B]


def test_one_choice_plays_the_best_division_and_ends_the_turn():
    match = position(tomb("R1 R2 R3 R4 B4 G4 Y1 P5 Y5"), tomb())
    play(match, A, Finish.PLAY_ALL)
    assert each(match, "artifacts") == [4, 0]
    assert list(match.waiting) == [B]


def test_a_set_can_be_taken_back_until_the_turn_ends():
    match = position(tomb("R1 B1 G1 R5 B5 G2"), tomb())
    match.choose(A, match.waiting[A].key(cards("R1 B1 G1")))
    assert match.draft(A).view.tombs[A].artifacts == 1
    match.undo(A)
    assert match.draft(A).view.tombs[A].artifacts == 0


def test_a_set_may_be_held_and_playing_one_clears_no_sand():
    match = position(tomb("R1 B1 G1", sand=2), tomb("R2 B2 G2", sand=2))
    play(match, A, HOLD)
    play(match, B, cards("R2 B2 G2"))
    assert each(match, "artifacts") == [0, 1]
    assert each(match, "sand") == [2, 2]


# Winds


def test_a_third_sand_buries_and_the_lone_victim_pays_one():
    match = before_wind(Wind.SAND_SELF, tomb("R1 B3 G5 P4", sand=2, artifacts=4), tomb())
    story = play(match, B, HOLD)
    assert "A was **buried** and lost red 1, yellow 2, blue 3, purple 4, green 5." in story
    assert "A was dug out for 1 artifact." in story
    victim = match.state.tombs[A]
    assert (victim.artifacts, victim.hand, victim.sand, victim.buried) == (3, [], 0, False)


def test_the_wind_destroys_the_set_that_its_card_completed():
    match = before_wind(Wind.BURY_SELF, tomb("R2 B2"), tomb())
    play(match, B, HOLD)
    assert sorted(match.state.discards) == list(cards("R2 B2 Y2"))
    assert each(match, "artifacts") == [0, 0]
    assert list(match.waiting) == [B]


def test_the_drawer_aims_at_an_unburied_opponent_even_with_a_small_hand():
    match = before_wind(Wind.SAND_OPPONENT, tomb(""), buried(0), buried(0), tomb())
    play(match, D, HOLD)
    assert offered(match, A) == [B, D]
    play(match, A, D)
    assert each(match, "sand") == [0, 0, 0, 1]


def test_a_wind_with_one_target_aims_itself():
    match = before_wind(Wind.BURY_OPPONENT, tomb(), tomb(sand=1))
    assert "A turned the wind on B." in play(match, B, HOLD)
    assert each(match, "buried") == [False, True]
    assert each(match, "sand") == [0, 0]


def test_a_wind_with_no_target_does_nothing():
    match = before_wind(Wind.BURY_OPPONENT, buried(1), buried(0), buried(0))
    match.orders[A]["bid"] = "1"
    story = play(match, C, HOLD)
    assert "Every opponent is already buried, so nothing happened." in story
    assert not any("**buried**" in line for line in story)


def test_sand_on_every_tomb_spares_the_buried():
    match = before_wind(Wind.SAND_EVERYONE, tomb(), buried(1), buried(0), tomb(sand=2))
    match.orders[B]["bid"] = "1"
    play(match, D, HOLD)
    assert each(match, "sand") == [1, 1, 0, 0]
    assert each(match, "buried") == [False, False, True, True]


def test_the_preview_of_a_burial_shows_nothing_of_the_hand():
    match = before_wind(Wind.BURY_OPPONENT, tomb(), tomb(), tomb())
    play(match, C, HOLD)
    preview = match.preview(A, match.waiting[A].key(B))
    assert preview.final
    assert preview.view.discards == ()
    assert not any("lost" in event.text() for event in preview.events)


# Digging


def test_a_lone_player_with_nothing_is_dug_out_free():
    match = position(tomb(), tomb(), buried(0))
    assert "C was dug out for free, having no artifact to pay with." in play(match, A, HOLD)
    assert match.state.tombs[C] == tomb("")


def test_only_the_winner_of_an_auction_pays():
    match = bidding_by_hand(buried(3), tomb(), buried(4), turn=B)
    assert offered(match, A) == [DROP_OUT, 1, 2, 3]
    play(match, A, 1)
    assert offered(match, C) == [DROP_OUT, 2, 3, 4]
    play(match, C, 2)
    story = play(match, A, DROP_OUT)
    assert story[:4] == [
        "A dropped out.",
        "C was dug out for 2 artifacts.",
        "C drew a card and holds 1.",
        "A was dug out for 1 artifact.",
    ]
    assert each(match, "artifacts") == [2, 0, 2]


def test_bidding_starts_from_the_first_player_and_dropping_out_is_final():
    match = bidding_by_hand(buried(5), tomb(), buried(5), buried(5), turn=B)
    for seat, bid in [(A, DROP_OUT), (C, 1), (D, 3), (C, 4)]:
        assert list(match.waiting) == [seat]
        play(match, seat, bid)
    assert "C was dug out for 4 artifacts." in play(match, D, DROP_OUT)
    assert each(match, "buried") == [True, False, False, True]


def test_a_player_who_cannot_raise_is_not_asked():
    match = bidding_by_hand(buried(2), buried(2), tomb(), turn=C)
    assert play(match, A, 2)[:3] == ["A bid 2.", "B dropped out.", "A was dug out for 2 artifacts."]


@pytest.mark.parametrize(("artifacts", "left"), [(2, 1), (0, 0)])
def test_with_no_bid_the_first_buried_player_is_freed(artifacts, left):
    match = position(tomb(), tomb(), buried(artifacts), buried(3))
    match.orders[C]["bid"] = match.orders[D]["bid"] = "0"
    play(match, A, HOLD)
    assert each(match, "buried") == [False, False, False, True]
    assert each(match, "artifacts") == [0, 0, left, 3]


def test_the_team_comes_after_a_lost_turn_too():
    match = position(buried(1), tomb(), buried(1), tomb(), turn=B)
    match.orders[A]["bid"] = "1"
    assert play(match, B, HOLD)[-3:] == [
        "C is still buried and draws nothing.",
        "C was dug out for 1 artifact.",
        "D drew a card and holds 4.",
    ]


# The end


def test_the_last_hands_are_scored():
    match = position(tomb("R4 R4 B4", artifacts=5), tomb(NO_SET, artifacts=6), deck="", turn=B)
    play(match, B, HOLD)
    assert match.outcome.ending == "empty deck"
    assert match.outcome.merit == [(7,), (6,)]
    assert match.outcome.breakdown[A] == (
        "**7 artifacts** = sets played 5 + last hand 2 (blue 4, red 4 4)"
    )


def test_the_last_wind_blows_nobody_is_dug_out_and_a_tie_is_shared():
    tombs = tomb("R2 B2", artifacts=1), tomb("R5 B5 G5", artifacts=2)
    match = position(*tombs, deck="Y2*", winds=[Wind.BURY_OPPONENT], turn=B)
    play(after_sandstorms(match, 9, Wind.SAND_SELF), B, HOLD)
    assert each(match, "buried") == [False, True]
    assert match.outcome.merit == [(2,), (2,)]
    assert match.outcome.winners == [A, B]


def test_after_the_last_sandstorm_hands_are_kept_and_nobody_is_asked():
    tombs = tomb("R3 B3 G3"), tomb()
    match = position(*tombs, deck="Y2* P5 Y3 Y5", winds=[Wind.SAND_SELF], turn=B)
    story = play(after_sandstorms(match, 9, Wind.SAND_SELF), B, HOLD)
    assert "That was the last sandstorm. Every hand is safe, and is kept until the end." in story
    assert match.outcome.merit == [(3,), (3,)]
