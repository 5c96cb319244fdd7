import pytest

from rules.engine import Outcome, count, listed
from rules.engine.chance import KeyedChance
from rules.engine.match import Move, newly_waited_for
from rules.engine.rehearsal import NotOffered
from tests import toy
from tests.rules.helpers import dice, new_match, told


@pytest.fixture
def match():
    return new_match(toy.GAME, 3)


def seal(match, *seats):
    for seat in seats:
        match.choose(seat, f"Pick.{seat}")
        match.choose(seat, "Seal.1")


@pytest.mark.parametrize("key", ["Pick.3", "Seal.1", "Again.stop", "Gift.0", "", "Pick"])
def test_only_an_offered_choice_is_accepted(match, key):
    with pytest.raises(NotOffered):
        match.choose(0, key)
    assert (match.drafts, len(match.moves)) == ([[], [], []], 1)


def test_a_draft_is_private_until_the_turn_ends(match):
    before = toy.GAME.copy(match.state)
    match.choose(0, "Pick.2")
    assert match.state == before
    assert match.draft(0).offer.decision == toy.Seal(0)
    match.choose(0, "Seal.2")
    assert (match.state.sealed, match.drafts[0]) == ({0: 4}, [])


def test_undo_takes_back_only_ones_own_draft(match):
    match.choose(0, "Pick.2")
    seal(match, 1)
    match.undo(0)
    assert match.draft(0).offer.decision.name == "Pick"
    assert match.state.sealed == {1: 1}
    for seat in (0, 1):
        with pytest.raises(NotOffered):
            match.undo(seat)


def test_a_preview_stops_before_a_revelation(match):
    seal(match, 1, 2)
    match.choose(0, "Pick.0")
    preview = match.preview(0, "Seal.1")
    assert preview.final
    assert preview.view.coins == (1, 1, 1)
    assert [type(event) for event in preview.events] == [toy.Said]


def test_a_forced_decision_plays_itself_and_its_roll_is_recorded(match):
    match.chance = dice(4)
    seal(match, 0, 1, 2)
    assert told(match.moves)[-1] == "The die shows 4."
    assert (match.moves[-1].rolls, match.moves[-1].automatic) == ([(6, 3)], True)
    assert match.waiting == {0: toy.Again(0)}


def test_a_gift_commits_at_once_and_leaves_the_draft_alone(match):
    match.choose(0, "Pick.2")
    match.choose(0, "Gift.1")
    assert (match.state.coins, match.state.picked, match.drafts[0]) == ([0, 2, 1], {}, ["Pick.2"])


def test_a_sealed_order_can_be_changed(match):
    seal(match, 1)
    match.choose(1, "Change.None")
    assert 1 not in match.waiting
    match.choose(1, "Pick.2")
    match.choose(1, "Seal.2")
    assert match.state.sealed == {1: 4}


def test_a_half_made_change_is_dropped_when_the_last_order_comes_in(match):
    seal(match, 1)
    match.choose(1, "Change.None")
    seal(match, 0, 2)
    assert match.drafts[1] == []
    assert "The numbers were [(0, 0), (1, 1), (2, 2)]." in told(match.moves)


def test_a_standing_order_answers_and_a_one_use_order_is_spent(match):
    match.give_order(0, "again", "once")
    seal(match, 0, 1, 2)
    assert (match.state.round, match.orders[0]) == (2, {"again": "ask"})
    seal(match, 0, 1, 2)
    assert match.waiting == {0: toy.Again(0)}
    match.give_order(0, "again", "always")
    assert match.state.round == 3


def test_an_order_must_come_from_a_menu(match):
    with pytest.raises(NotOffered):
        match.give_order(0, "again", "never")


def test_a_preview_knows_when_it_ends_the_game(match):
    seal(match, 0, 1, 2)
    assert [match.preview(0, f"Again.{c}").ends_game for c in ("again", "stop")] == [False, True]


def test_the_keyed_stream_never_changes():
    chance = KeyedChance(b"slowplay")
    assert [chance.below(1000) for _ in range(4)] == [687, 704, 984, 63]
    assert "slowplay" not in repr(chance)


def test_places_share_ties_and_put_resigners_last():
    outcome = Outcome("", "", [(9,), (5, 1), (5, 1), (7,)], [""] * 4)
    assert outcome.places() == [1, 3, 3, 2]
    assert outcome.places(resigned=[0, 3]) == [3, 1, 1, 3]


def test_who_is_newly_waited_for():
    assert newly_waited_for([0], [1], 0, []) == {1}
    assert newly_waited_for([0], [0], 0, []) == set()
    assert newly_waited_for([0, 1], [1], 0, []) == set()
    assert newly_waited_for([0], [0, 1], 0, []) == {0, 1}


def test_an_automatic_turn_between_makes_a_new_wait_but_an_interruption_does_not():
    class Retreat(toy.Again, frozen=True):
        interrupts = True

    turn, interruption = (Move(kind(1), None, [], [], True) for kind in (toy.Again, Retreat))
    assert newly_waited_for([0], [0], 0, [turn]) == {0}
    assert newly_waited_for([0], [0], 0, [interruption]) == set()


def test_counting_and_listing():
    assert [count(1, "card"), count(2.5, "point"), count(0, "leaf", "leaves")] == [
        "1 card",
        "2.5 points",
        "0 leaves",
    ]
    assert [listed("a"), listed("abc", "or"), listed([])] == ["a", "a, b or c", "nothing"]
