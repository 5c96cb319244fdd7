import pytest

from rules.kites import GAME
from rules.kites.components import DRAGON
from rules.kites.movement import Manoeuvre
from rules.kites.play import Draw, Walk
from tests.rules.helpers import dice, new_match, offered, play, told
from tests.rules.kites.positions import STOP, asked, at, card, cards, fly, kite, position


def flights(match, seat=0):
    return [choice for choice in offered(match, seat) if isinstance(choice, Manoeuvre)]


def won(match):
    return match.outcome.ending, match.outcome.winners


# Set-up


def test_set_up():
    view = new_match(GAME, 2).view(None)
    assert (view.hand_sizes, view.wind, view.target) == ((7, 7), 1, 12)
    assert (view.kites, view.handlers) == ((at("e1"), at("g1")), (3, 3))


# Flying


@pytest.mark.parametrize(("name", "end"), [("2", "g7"), ("1", "f4")])
def test_the_opening_wind_bars_a_six_and_carries_a_one(name, end):
    match = position("1 2 6", kites="f8 j2", wind=1)
    assert flights(match) == [fly("2"), fly("1")]
    play(match, 0, fly(name), STOP)
    assert kite(match) == end
    assert len(match.state.hands[0]) == 2


def test_a_handler_on_six_turns_one_card_into_three_hexes():
    match = position("6 4", kites="f2 j2", handler=0)
    play(match, 0, fly("6"), at("f8"), STOP)
    assert kite(match) == "f8"


def test_another_card_earns_no_bonus():
    match = position("6 4", kites="f2 j2", handler=0)
    play(match, 0, fly("4"), STOP)
    assert kite(match) == "g3"


def test_bonus_steps_are_optional_turn_freely_and_get_nothing_from_the_wind():
    match = position("4 4", kites="e7 j2", wind=1, handler=4)
    play(match, 0, fly("4"))
    assert [str(each) for each in offered(match, 0)] == ["e9", "g9", "f8", "e7", "g7", "f6"]


def test_two_bonus_steps_may_tack_round_the_wind():
    match = position("3 3", kites="g7 j2", wind=1)
    play(match, 0, fly("3"))
    assert at("f8") in offered(match, 0)
    assert at("f10") not in offered(match, 0)


def test_wind_and_handler_stack_for_each_card_and_a_dragon_counts_as_its_number():
    match = position("6 D", kites="f0 j2", wind=6, handler=6)
    play(match, 0, fly("6"), at("f8"), fly("D", 6), at("f16"))
    assert kite(match) == "f16"
    assert asked(match) == {1: "TakeTurn"}


def test_a_card_cannot_leave_the_sky_so_their_order_matters():
    match = position("6 5", kites="k3 b0", wind=4)
    assert flights(match) == [fly("5")]
    play(match, 0, fly("5"), fly("6"))
    assert kite(match) == "j6"


def test_the_winds_extra_hex_is_lost_at_the_edge():
    match = position("1", kites="f2 j2", wind=1)
    play(match, 0, fly("1"))
    assert kite(match) == "f0"


def test_a_dragon_flies_any_way_but_into_the_wind():
    assert [each.direction for each in flights(position("D"))] == [6, 4, 3, 2, 1]


def test_two_wind_symbols_roll_once_after_the_whole_move():
    match = position("6≈ 6≈", "4 5")
    match.chance = dice(1)
    story = play(match, 0, fly("6≈"), fly("6≈"))
    assert (kite(match), match.state.wind) == ("f8", 1)
    assert sum("wind die" in line for line in story) == 1


def test_the_wind_is_shared_and_may_be_rolled_again():
    match = position("6≈", "4 5")
    match.chance = dice(2)
    assert "it still blows down-right" in " ".join(play(match, 0, fly("6≈")))
    assert flights(match, 1) == [fly("4")]


def test_passing_over_a_token_or_the_rival_does_nothing():
    match = position("6 6", kites="f8 f10")
    play(match, 0, fly("6"), fly("6"))
    assert match.state.tokens == [[], []]
    assert asked(match) == {1: "TakeTurn"}


def test_passing_through_the_apex_does_not_win():
    match = position("6 1", kites="f16 j2")
    play(match, 0, fly("6"), fly("1"))
    assert match.outcome is None


def test_a_bonus_with_nowhere_to_go_is_not_asked():
    match = position("6", kites="f16 j2", wind=6, handler=0)
    play(match, 0, fly("6"))
    assert won(match) == ("apex", [0])


# Drawing and walking


def test_a_draw_is_one_card_or_more_up_to_seven_and_ends_the_turn():
    match = position("1 2 3 4")
    assert [each.number for each in offered(match, 0) if isinstance(each, Draw)] == [3, 2, 1]
    assert play(match, 0, Draw(2)) == ["A drew 2 cards.", "Turn 2 began, for B."]
    assert len(match.state.hands[0]) == 6
    assert not any(isinstance(each, Draw) for each in offered(position("1 2 3 4 5 6 6"), 0))


def test_an_empty_deck_is_refilled_from_the_discards():
    match = position("6")
    match.state.deck, match.state.discards = cards("1"), cards("2 2 2")
    play(match, 0, Draw(3))
    assert sorted(match.state.hands[0]) == cards("1 2 2 6")
    assert (match.state.deck, match.state.discards) == (cards("2"), [])


@pytest.mark.parametrize(("start", "ends"), [(3, [1, 2, 4, 5]), (0, [1, 2]), (5, [3, 4, 6])])
def test_a_handler_walks_one_or_two_spaces_along_a_line(start, ends):
    match = position("6", handler=start)
    match.state.handlers[1] = ends[0]
    assert [each.place for each in offered(match, 0) if isinstance(each, Walk)] == ends
    play(match, 0, Walk(ends[0]))
    assert match.state.handlers == [ends[0], ends[0]]


# Stalls


def test_seven_sixes_in_the_opening_wind_stall():
    match = position("D", "6 6 6 6 6 6 6≈", kites="b0 f14", wind=1)
    story = play(match, 0, Walk(0))
    assert (
        "discarding 6 (windy), 6, 6, 6, 6, 6 and 6 for 4 new cards. The kite fell to f10."
        in story[2]
    )
    assert (len(match.state.hands[1]), len(match.state.discards)) == (4, 7)
    assert match.state.tokens == [[], []]
    assert match.state.wind == 1
    assert asked(match) == {0: "TakeTurn"}


def test_a_stall_falls_against_the_wind_stops_at_the_edge_and_starts_no_fight():
    match = position("D", "1", kites="f0 f2", wind=6)
    play(match, 0, Walk(0))
    assert kite(match, 1) == "f0"
    assert asked(match) == {0: "TakeTurn"}


def test_an_empty_hand_does_not_stall():
    match = position("D", "")
    play(match, 0, Walk(0))
    assert Draw(7) in offered(match, 1)


def test_a_preview_does_not_tell_whether_the_rival_will_stall():
    previews = [position("D", b, wind=1).preview(0, "TakeTurn.Walk.0") for b in ("6 6", "6 5")]
    stalls, flies = ((each.view, each.events, each.final, each.ends_game) for each in previews)
    assert stalls == flies


# Ways to end


def test_the_apex_wins_whatever_the_score_and_before_any_roll():
    match = position("6≈", kites="f16 j2", scores=(0, 11))
    play(match, 0, fly("6≈"))
    assert won(match) == ("apex", [0])
    assert not match.moves[-1].rolls


def test_the_third_token_wins_whatever_the_score():
    match = position("6", kites="f8 j2", scores=(0, 11))
    match.state.tokens[0] = [at("d6"), at("h6")]
    play(match, 0, fly("6"))
    assert won(match) == ("tokens", [0])


def test_split_tokens_win_for_nobody():
    match = position("6", kites="f8 j2")
    match.state.tokens = [[at("d6")], [at("h6")]]
    play(match, 0, fly("6"))
    assert match.state.tokens == [[at("d6"), at("f10")], [at("h6")]]
    assert match.outcome is None


def test_a_token_is_taken_only_once():
    match = position("6", kites="f8 j2")
    match.state.tokens[1] = [at("f10")]
    play(match, 0, fly("6"))
    assert match.state.tokens[0] == []


@pytest.mark.parametrize(
    ("scores", "kites", "winners"),
    [((1, 2), "f8 j2", [1]), ((2, 2), "f8 j2", [0]), ((2, 2), "b2 j2", [0, 1])],
)
def test_the_turn_limit_goes_to_the_score_then_the_height(scores, kites, winners):
    match = position("6", kites=kites, scores=scores)
    match.state.turns = 198
    play(match, 0, Walk(0))
    play(match, 1, Walk(0))
    assert won(match) == ("limit of turns", winners)


def test_drawn_cards_are_told_to_their_holder_alone():
    match = position("6")
    match.state.deck = [DRAGON]
    play(match, 0, Draw(1))
    assert "You drew Dragon." in told(match.moves, 0)
    assert not any("Dragon" in line for line in told(match.moves, 1))
    assert match.view(0).hand == (card("6"), DRAGON)
