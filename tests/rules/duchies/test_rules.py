import pytest

from rules.duchies import GAME
from rules.duchies.gifts import Gift
from rules.duchies.state import Phase, needed, roller
from tests.rules.duchies.positions import (
    PEACE,
    WAR,
    A,
    B,
    C,
    D,
    at_war,
    gold,
    lands,
    play_round,
    seats,
    spaces,
    table,
)
from tests.rules.helpers import offered, play

# The worked cases


def test_the_army_die_sets_the_soldiers_needed():
    assert [needed(table(5, army=face).state) for face in range(1, 7)] == [3, 4, 5, 6, 7, 10]


def test_exactly_enough_soldiers_will_do():
    match = table(4)
    play_round(match, "PPP PFF FFF FFF")
    assert gold(match) == [6, 4, 3, 3]


def test_theft():
    match = table(gold=[5, 5, 5])
    assert "A stole 2 gold from B." in play_round(match, "FSS>BB FFF FFF")
    assert gold(match) == [8, 6, 8]


def test_a_conquered_land_pays_from_the_next_round():
    match = table()
    play_round(match, "CCC CCF FFF")
    play(match, A, seats("AAA"))
    assert "A **won the land** with 3 of 5 votes." in play(match, B, seats("BB"))
    assert (lands(match), gold(match)) == ([1, 0, 0], [0, 1, 3])
    play_round(match, "GGG GGG GGG")
    assert gold(match) == [1, 1, 3]


def test_a_tied_vote_awards_no_land():
    match = table()
    play_round(match, "CCF CCF FFF")
    play(match, A, seats("AA"))
    assert "A and B tied on 2 votes, so nobody got the land." in play(match, B, seats("BB"))
    assert (lands(match), match.state.round) == ([0, 0, 0], 2)


def test_a_new_war_hurts_only_from_the_next_round():
    match = table(war=WAR, gold=[2, 2, 2])
    play_round(match, "FFF FFF FFF")
    assert gold(match) == [5, 5, 5]
    play_round(match, "FFF FFF FFF")
    assert gold(match) == [7, 7, 7]


def test_the_fourth_war_ends_the_game_and_land_breaks_a_tie():
    match = at_war(1, 2, 3, gold=[13, 12, 7], lands=[1, 2, 5])
    play_round(match, "GGG GGG GGG", then=(1, 6))
    assert (gold(match), lands(match)) == ([14, 14, 12], [1, 2, 5])
    assert match.outcome.places() == [2, 1, 3]
    assert not GAME.decisions(match.state)


# The dice, Farm and Steal


def test_everyone_starts_with_nothing_and_the_dice_pass_left():
    match = table()
    assert gold(match) == lands(match) == [0, 0, 0]
    rollers = []
    for _ in range(4):
        rollers.append(roller(match.state))
        play_round(match, "GGG GGG GGG")
    assert rollers == [A, B, C, A]


def test_only_a_five_or_six_starts_a_war():
    assert [table(war=face).state.wars_seen for face in range(1, 7)] == [0, 0, 0, 0, 1, 1]


def test_farmed_gold_can_be_stolen_despite_a_guard_but_loot_and_rent_cannot():
    match = table(army=1, lands=[0, 1, 0])
    story = play_round(match, "SSS>BBB FGP GGG")
    assert "A stole 1 gold from B, but found nothing more to steal from B." in story
    assert gold(match) == [1, 3, 0]


def test_thieves_take_a_coin_each_in_turn_from_the_rollers_left():
    match = table(gold=[0, 0, 3])
    play_round(match, "SSS>CCC SSS>CCC GGG")
    assert gold(match) == [1, 2, 0]


def test_stolen_gold_cannot_be_stolen_again():
    match = table(gold=[1, 0, 0])
    story = play_round(match, "GGG SGG>A SGG>B")
    assert "C found nothing to steal from B. Stolen gold cannot be stolen again." in story
    assert gold(match) == [0, 1, 0]


# The army


def test_an_army_that_is_too_small_earns_nothing_and_breaks_no_tie():
    match = table()
    play_round(match, "PFF WFF FFF")
    assert (gold(match), match.state.round) == ([2, 2, 3], 2)


def test_all_army_spaces_count_and_all_serve_the_winner():
    match = table(army=5)
    play_round(match, "PPP WGG CGG")
    assert gold(match) == [6, 2, 2]


def test_a_tie_goes_round_the_army_from_the_rollers_left_and_then_to_the_die():
    match = table(4)
    play_round(match, "PPG FFF WGG WGG", then=(4, 3, PEACE))
    for seat in (C, D, A):
        assert list(match.waiting) == [seat]
        story = play(match, seat, offered(match, seat)[0])
    assert "The tie held, so a die decided (1–3 Pillage, 4–6 War). It showed 4: **War**." in story


def test_the_die_is_fair_to_three_tied_spaces():
    def decided(face):
        match = table()
        play_round(match, "PGG WGG CGG", then=(face, 3, PEACE))
        for seat in (B, C, A):
            play(match, seat, offered(match, seat)[0])
        return match.state.reveal.action[0]

    assert "".join(map(decided, range(1, 7))) == "PPWWCC"


def test_the_loop_stops_once_a_whole_move_leaves_one_leader():
    match = table()
    play_round(match, "CCG FPP WGG")
    play(match, B, spaces("WP"))
    assert list(match.waiting) == [C]
    play(match, C, spaces("P"))
    assert list(match.waiting) == [A]
    match = table()
    play_round(match, "PPG FWW GGG")
    play(match, B, spaces("PW"))
    assert (gold(match), match.state.round) == ([4, 5, 0], 2)


def test_a_switch_stays_within_the_army():
    match = table()
    play_round(match, "PPG FWW GGG")
    assert set(offered(match, B)) == {spaces(each) for each in ["PP", "PW", "PC", "WW", "WC", "CC"]}


def test_every_army_soldier_votes_and_votes_may_be_split_among_members():
    match = table(4)
    play_round(match, "CCC PGG WGG FFF")
    assert list(match.waiting) == [A, B, C]
    assert offered(match, B) == [(A,), (B,), (C,)]
    for seat, ballot in enumerate(["ABC", "B", "B"]):
        play(match, seat, seats(ballot))
    assert lands(match) == [0, 1, 0, 0]


def test_a_lone_conqueror_needs_no_vote():
    match = table()
    play_round(match, "CCC FFF FFF")
    assert (lands(match), match.state.phase) == ([1, 0, 0], Phase.ORDERS)


# War


def test_war_takes_one_land_or_else_one_gold_however_many_wars_there_are():
    match = at_war(1, 2, army=6, gold=[4, 4, 0], lands=[2, 0, 0])
    assert "The war took a land from A; 1 gold from B." in play_round(match, "FFF FFF PPP")
    assert (gold(match), lands(match)) == ([9, 6, 0], [1, 0, 0])


def test_one_guard_is_full_protection():
    match = at_war(1, 2, lands=[1, 0, 0])
    play_round(match, "FFG FFG GGG")
    assert (gold(match), lands(match)) == ([3, 2, 0], [1, 0, 0])


def test_a_land_can_be_lost_in_the_round_it_is_won():
    match = at_war(1, gold=[2, 0, 0])
    play_round(match, "CCC GGG GGG")
    assert (gold(match)[A], lands(match)[A]) == (2, 0)


def test_the_army_ends_the_oldest_war_in_time_to_spare_everyone():
    match = at_war(1, 4, gold=[2, 2, 2])
    play_round(match, "WWW FFF FFF")
    assert (match.state.wars, gold(match)) == ([4], [2, 5, 5])


def test_the_army_can_end_a_new_war_and_finds_none_in_peace():
    match = table(war=WAR)
    play_round(match, "WWW FFF FFF")
    assert match.state.wars == []
    assert "The army marched, but there was no war to end." in play_round(match, "WWW FFF FFF")


@pytest.mark.parametrize("wars", [2, 4, 10])
def test_ended_wars_count_toward_the_chosen_number(wars):
    match = table(war=WAR, wars=str(wars))
    for _ in range(wars - 1):
        assert match.outcome is None
        play_round(match, "WWW FFF FFF", then=(3, WAR))
    assert match.outcome.ending == "last war"
    assert match.outcome.winners == [B, C]


# Gifts and the house rule


@pytest.mark.parametrize("orders", ["FFF", "PPG FWW GGG", "CCG FCC GGG"])
def test_gold_can_be_given_in_every_phase_and_holds_nobody_up(orders):
    match = table(gold=[0, 0, 2])
    play_round(match, orders)
    waiting, before = match.waiting, gold(match)
    (decision, choices), *_ = (e for e in match.extras(C) if e.decision.name == "GiveGold")
    assert choices == [Gift(A, 1), Gift(A, 2), Gift(B, 1), Gift(B, 2)]
    match.choose(C, decision.key(Gift(A, 2)))
    assert (match.waiting, gold(match)) == (waiting, [before[A] + 2, before[B], 0])
    assert not match.extras(C)


@pytest.mark.parametrize(
    ("orders", "paid"), [("PPP PGG GGG GGG", [6, 2, 0, 0]), ("PPP PPP WGG PPG", [2, 2, 0, 1])]
)
def test_shared_loot_splits_a_pot_of_twice_the_number_needed(orders, paid):
    match = table(4, loot="shared")
    play_round(match, orders)
    assert gold(match) == paid
