import pytest

import render
from rules.ballo import GAME
from rules.ballo.big_top import Build, Call
from tests.rules.ballo.positions import ANN, BOB, CLEO, FAIR, JOKER, A, J, K, big_top
from tests.rules.helpers import offered, play

PAY = None
ONE_BUILD = {"stacks": [7], "tents": [[8], [], [], []]}


def asking_joker(match):
    match.give_order(JOKER, "showdown", "ask")
    return match


def shown(match, view, offer=None):
    return GAME.describe(view), GAME.caption(view), render.board(match.game, view, offer)


def test_a_full_build_takes_one_card_from_each_tent_in_any_order():
    match = big_top([7], [[12, 9], [8], [J], [10]], [8, 10, 10])
    play(match, ANN, Build(0, (1, 0, 3, 2)))
    assert match.state.big_top == [[7, 8, 9, 10, J]]
    assert (match.state.chips, match.state.big_top_dice) == ([4, 14, 10], [5, 3])


def test_each_card_is_exactly_one_higher_and_aces_do_not_wrap():
    match = big_top([K, A, 5], [[A], [2], [7], []], [8, 10, 10])
    assert offered(match, ANN) == [Build(0, (0,)), PAY]


def test_a_build_goes_on_one_stack_and_may_stop_short():
    match = big_top([7, 3, 7], [[8], [9], [4], []], [8, 10, 10])
    assert offered(match, ANN) == [Build(0, (0, 1)), Build(0, (0,)), Build(1, (2,)), PAY]


def test_a_fair_fight_allows_any_higher_rank():
    match = big_top([7], [[K], [9], [7], [9]], [8, 10, 10], **FAIR)
    runs = {build.tents for build in offered(match, ANN) if build}
    assert runs == {(0,), (1,), (3,), (1, 0), (3, 0)}


def test_an_uncovered_card_waits_for_the_next_turn():
    match = big_top([7], [[9, 8], [], [], []], [8, 10, 10])
    assert offered(match, ANN) == [Build(0, (0,)), PAY]
    assert play(match, ANN, Build(0, (0,)))[-1] == "That uncovered a 9 in tent 1."
    assert offered(match, BOB) == [Build(0, (0,)), PAY]


def test_covered_cards_show_in_no_text_picture_or_preview():
    def seen(covered):
        match = big_top([7], [[*covered, 8], [3], [], []], [8, 10, 10])
        draft = match.draft(ANN)
        decision, choices = draft.offer
        preview = match.preview(ANN, decision.key(choices[0]))
        assert preview.final
        labels = [decision.label(draft.view, choice) for choice in choices]
        before, after = shown(match, draft.view, draft.offer), shown(match, preview.view)
        return labels, before, after, preview.events, preview.ends_game

    assert seen([K, 9]) == seen([4, 2])


@pytest.mark.parametrize(
    ("dice", "fee", "after"), [((3, 5), 5, [3, 4]), ((4, 4), 4, [3, 4]), ((1, 1), 1, [1, 1])]
)
def test_declining_costs_the_higher_die_and_lowers_it(dice, fee, after):
    match = big_top(**ONE_BUILD, chips=[8, 10, 10], dice=dice)
    play(match, ANN, PAY)
    assert (match.state.chips, match.state.big_top_dice) == ([8 + fee, 10 - fee, 10], after)


def test_a_clown_who_pays_their_last_chip_is_still_in():
    match = big_top(**ONE_BUILD, chips=[0, 5, 40])
    play(match, ANN, PAY)
    play(match, BOB, PAY)
    assert (match.state.chips[ANN], list(match.waiting)) == (0, [ANN])


def test_a_clown_who_cannot_pay_is_out_and_nothing_changes_hands():
    match = big_top(**ONE_BUILD, chips=[8, 4, 40])
    play(match, ANN, PAY)
    assert (match.state.chips, match.state.big_top_dice) == ([8, 0, 40], [5, 3])
    play(match, BOB, PAY)
    assert list(match.waiting) == [BOB]


def test_a_joker_who_cannot_pay_loses_to_every_clown_even_one_who_is_out():
    match = big_top([7], [[8], [9], [10], []], [2, 0, 10])
    play(match, ANN, PAY)
    assert match.preview(BOB, match.waiting[BOB].key(Build(0, (0, 1, 2)))).ends_game
    play(match, BOB, Build(0, (0, 1, 2)))
    assert (match.outcome.ending, match.outcome.winners) == ("Joker bankrupt", [ANN, BOB])


def test_a_joker_who_pays_his_last_chip_plays_on():
    match = big_top([7], [[8], [9], [10], []], [2, 10, 10])
    play(match, ANN, Build(0, (0, 1)))
    assert (match.state.chips[JOKER], list(match.waiting)) == (0, [BOB])


@pytest.mark.parametrize(
    ("joker", "ending", "winners"),
    [(20, "showdown lost", [ANN, BOB]), (21, "showdown won", [JOKER])],
)
def test_a_showdown_needs_strictly_more_than_all_the_clowns(joker, ending, winners):
    match = asking_joker(big_top(**ONE_BUILD, chips=[joker - 2, 13, 9], dice=(1, 1)))
    play(match, ANN, PAY)
    play(match, BOB, PAY)
    assert match.state.chips == [joker, 12, 8]
    play(match, JOKER, Call.SHOWDOWN)
    assert (match.outcome.ending, match.outcome.winners) == (ending, winners)


@pytest.mark.parametrize(("joker", "waiting"), [(20, [ANN]), (21, [JOKER])])
def test_the_jokers_default_order_asks_exactly_when_a_showdown_wins(joker, waiting):
    match = big_top(**ONE_BUILD, chips=[joker - 2, 13, 9], dice=(1, 1))
    play(match, ANN, PAY)
    play(match, BOB, PAY)
    assert list(match.waiting) == waiting


def test_the_joker_must_wait_for_his_turn_to_call():
    match = big_top(**ONE_BUILD, chips=[50, 10, 10])
    play(match, ANN, PAY)
    assert list(match.waiting) == [BOB]


def test_the_joker_wins_when_every_clown_is_out():
    match = big_top(**ONE_BUILD, chips=[1, 4, 4])
    play(match, ANN, PAY)
    play(match, BOB, PAY)
    assert (match.outcome.ending, match.outcome.winners) == ("all clowns out", [JOKER])


def test_once_nothing_fits_the_fees_run_by_themselves_in_one_summary():
    match = big_top(**ONE_BUILD, chips=[3, 20, 9, 2])
    match.give_order(JOKER, "showdown", "when ahead")
    assert play(match, ANN, Build(0, (0,)))[1:] == [
        "**No card fits the Big Top**, and none ever will. "
        "Over 4 turns of fees to the Joker, B paid 7 and C paid 8. "
        "D and C could not pay and went out. "
        "The Joker passed 2 times, when a showdown would have lost. "
        "He now has 17 chips, and the clowns 14.",
        "The Joker called a **showdown**, with 17 chips against the clowns' 14.",
    ]
    assert match.state.out == [CLEO, BOB]


def test_a_joker_who_asked_is_spared_the_hopeless_rounds_but_keeps_the_last_word():
    match = asking_joker(big_top(**ONE_BUILD, chips=[3, 20, 9, 2]))
    play(match, ANN, Build(0, (0,)))
    assert (list(match.waiting), match.state.chips) == ([JOKER], [17, 14, 0, 0])
    while match.waiting:
        play(match, JOKER, Call.PASS)
    assert match.outcome.ending == "all clowns out"
