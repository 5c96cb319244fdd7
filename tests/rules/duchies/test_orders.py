"""Standing orders."""

from rules.duchies.state import Phase
from tests.rules.duchies.positions import A, B, C, lands, play_round, table


def test_advance_orders_settle_a_tie_and_a_vote_with_no_wait():
    match = table()
    for seat, tie in enumerate(["stay", "stay", "Conquer"]):
        match.give_order(seat, "tie", tie)
        match.give_order(seat, "vote", str(B))
    story = play_round(match, "CCG WGG PWG")
    assert "B stayed with 1 War." in story
    assert (lands(match), match.state.round) == ([0, 1, 0], 2)


def test_only_those_with_no_advance_order_are_asked_about_a_tie():
    match = table()
    match.give_order(B, "tie", "stay")
    play_round(match, "PGG WGG CGG")
    assert (match.state.phase, list(match.waiting)) == (Phase.TIE, [C])


def test_an_advance_vote_for_someone_outside_the_army_asks_instead():
    match = table()
    match.give_order(A, "vote", str(C))
    match.give_order(B, "vote", str(B))
    play_round(match, "CCG CGG GGG")
    assert list(match.waiting) == [A]


def test_a_tie_and_a_vote_each_offer_the_order_that_answers_them():
    tied, voting = table(), table()
    play_round(tied, "PGG WGG CGG")
    play_round(voting, "CCG CGG GGG")
    assert tied.ordered_key(B, tied.waiting[B].order, "stay") == "Switch.war"
    assert voting.ordered_key(A, voting.waiting[A].order, str(A)) == "Vote.0.0"
