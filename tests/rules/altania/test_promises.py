"""Each label and order that promises something is played, and held to its words."""

from random import Random

import pytest

from rules.altania import city
from rules.altania.components import Card
from rules.altania.movement_decisions import Rest
from rules.altania.state import Resolve
from rules.engine import seat_letter
from rules.engine.chance import QuickChance
from rules.engine.words import fill_seats
from tests.rules.altania.positions import (
    A,
    B,
    C,
    asking,
    at,
    attack,
    begin,
    commanded,
    end_turn,
    fight,
    move,
    one_round,
    pick,
    put,
    standing,
    table,
    unordered,
)
from tests.rules.helpers import dice, offered, play, told

SEEDS = range(8)
DEFENDER = 2
"""The id of B's unit in an `attack`."""


def labelled(match, seat):
    decision, view = match.waiting[seat], match.view(seat)
    return {choice: decision.label(view, choice) for choice in offered(match, seat)}


def promising(match, seat, words):
    return [choice for choice, label in labelled(match, seat).items() if words in label.text]


def tap(match, seat, choice):
    """As a player does, through the draft."""
    match.choose(seat, match.waiting[seat].key(choice))


def recap(match, seat=None):
    events = (event for each in match.moves for event in each.events)
    return [e.text() for e in events if not e.minor and e.audience() in (None, seat)]


def wall_in(match):
    for square in ("b3", "c3"):
        put(match, A, square, *["Wasp"] * 5)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("way_back", [True, False])
def test_fighting_until_a_loss_is_near_never_loses_a_mecha(seed, way_back):
    match = attack(["Mule", "Mule"], ["Hydra"])
    match.chance = QuickChance(Random(seed))
    if not way_back:
        wall_in(match)
    while match.state.battle and (careful := promising(match, A, "until a loss is near")):
        play(match, A, *careful)
        assert not match.state.scrap


def test_one_round_is_promised_only_where_the_attacker_is_asked_again():
    match = attack(["Wall"], ["Wall"])
    play(match, A, *promising(match, A, "one round"))
    assert (asking(match), match.state.battle.round) == ((A, "PressOn"), 1)
    trapped = attack(["Wall"], ["Wall"])
    wall_in(trapped)
    assert not promising(trapped, A, "one round")


def test_the_last_round_before_the_limit_promises_no_further_question():
    match = attack(["Wall"], ["Wall"])
    for _ in range(14):
        one_round(match)
    assert "must retreat to c3" in labelled(match, A)[Resolve.ONE_ROUND].detail
    assert "A's Wall retreated to c3." in one_round(match)


def test_an_attacker_is_warned_that_a_garrison_could_take_its_only_way_back():
    match = table(3)
    wall = put(match, A, "f7", "Wall")
    put(match, B, "g7", "Wall")
    begin(match)
    move(match, wall, "g7")
    for resolve in (Resolve.ONE_ROUND, Resolve.UNTIL_DANGER):
        assert "unless the garrison" in labelled(match, A)[resolve].detail


@pytest.mark.parametrize("hand", [[Card.DEFLECTOR], []])
def test_fighting_to_the_end_never_asks_whether_to_fight_on(hand):
    match = attack(["Mule", "Wasp", "Dart"], ["Sure"])
    match.orders[A], match.state.hands[A] = {}, list(hand)
    tap(match, A, Resolve.TO_THE_END)
    while match.state.battle:
        decision, choices = match.draft(A).offer
        assert decision.name == "TakeHit"
        match.choose(A, decision.key(choices[-1]))
    assert standing(match, A) == {}


def test_fighting_to_the_end_names_the_retreat_at_the_limit_and_its_join():
    match = attack(["Wall"], ["Wall"])
    put(match, A, "c3", "Wasp")
    assert "c3, joining your Wasp for good" in labelled(match, A)[Resolve.TO_THE_END].detail
    fight(match)
    assert sorted(standing(match, A)["c3"]) == ["Wall", "Wasp"]


@pytest.mark.parametrize("damage", [0, 1, 2])
@pytest.mark.parametrize("edition", [1, 2])
def test_retreating_before_a_loss_never_loses_a_mecha(damage, edition):
    def attacked():
        return unordered(["Sure"], ["Wasp", "Titan"], damage=damage, edition=edition)

    for plan in promising(attacked(), B, "before a loss"):
        play(match := attacked(), B, plan)
        assert not match.state.scrap


def among_friends(damage=0, friends=("Dart",), **orders):
    """B has a friend on each of the two squares toward its home."""
    match = attack(["Sure"], ["Wasp", "Wasp"], damage=damage)
    match.orders[B] = orders
    for square in ("d4", "e3"):
        put(match, B, square, *friends)
    return match


@pytest.mark.parametrize(("damage", "friends"), [(0, ["Dart"]), (2, ["Dart"]), (2, ["Dart"] * 4)])
def test_a_planned_retreat_names_its_square_and_any_join(damage, friends):
    def attacked():
        fight(match := among_friends(damage, friends))
        return match

    plans = [plan for plan in offered(attacked(), B) if plan and plan.stance != "never"]
    assert plans
    for plan in plans:
        label = labelled(match := attacked(), B)[plan]
        story = play(match, B, plan)
        (square,) = (line[-3:-1] for line in story if "retreated to" in line)
        assert square in label.text
        assert any("formed" in line for line in story) == ("Join" in label.text)


@pytest.mark.parametrize("order", ["always", "danger"])
@pytest.mark.parametrize("deflector", ["ask", "always"], ids=["as a plan", "round by round"])
def test_a_retreat_by_order_joins_nobody_while_a_square_is_free(order, deflector):
    match = among_friends(retreat=order, deflector=deflector)
    fight(match)
    assert len(city.units_of(match.state, B)) == 3
    assert match.state.units[DEFENDER].square != at("d3")


def test_the_order_to_retreat_near_a_loss_leaves_as_soon_as_a_damaged_stack_may():
    match = among_friends(damage=2, retreat="danger")
    assert fight(match)[-1].startswith("A won d3 in 1 round")


@pytest.mark.parametrize("damage", [0, 2])
def test_a_plan_plays_each_card_and_loses_the_mecha_that_it_names(damage):
    def attacked():
        hand = [Card.AMBUSH, Card.OVERCHARGE, Card.DEFLECTOR]
        return unordered(["Sure"], ["Wasp", "Titan"], hand=hand, damage=damage)

    for plan, label in labelled(attacked(), B).items():
        if plan:
            play(match := attacked(), B, plan)
            assert match.state.discards == [card for card in plan.cards if card in label.text]
            if match.state.scrap:
                assert f"the {match.state.scrap[0].name} goes first" in label.detail


def test_a_defender_is_told_the_plan_and_each_round_while_the_battle_goes_on():
    match = attack(["Wall"], ["Wall"], retreat="ask")
    one_round(match)
    play(match, B, promising(match, B, "Stand")[0])
    assert asking(match) == (A, "PressOn")
    plan, first_round = recap(match, B)[-2:]
    assert plan.startswith("Your plan for d3: stand")
    assert first_round.startswith("Round 1:")
    assert not any("plan" in line for line in told(match.moves, A))


def test_a_recap_gives_every_round_in_order_with_its_numbers_and_then_the_retreat():
    hand = [Card.DEFLECTOR]
    match = attack(["Lancer"], ["Wasp", "Mule"], hand=hand, damage=1, deflector="always")
    match.orders[B]["retreat"] = "danger"
    match.moves.clear()
    match.chance = dice(*(3, 3, 2, 1), *(1, 1, 6, 1), *(4, 4, 1, 1))
    fight(match)
    assert [fill_seats(line, seat_letter) for line in recap(match)] == [
        "Round 1: A 6 against health 5, stopped by **Deflector**; B 1 against health 4, a miss.",
        "Round 2: A 2 against health 5, a miss; B 5 against health 4, a hit (damage 1).",
        "Round 3: A 8 against health 5, a hit (damage 2); B 0 against health 4, a miss.",
        "B's stack of 2 retreated to d4.",
        "A won d3 in 3 rounds: A took 1 hit; B took 1 hit.",
    ]


def test_taking_a_hit_says_when_it_destroys_the_base():
    match = attack(["Sure"], [], "g7", hand=[Card.PATCH], seats=3, deflector="each")
    fight(match)
    while B in match.state.bases:
        warned = "you are out" in labelled(match, B)[None].detail
        play(match, B, None)
        assert warned == (B not in match.state.bases)


def test_ending_movement_warns_of_the_joins_that_it_makes():
    match = table(kr=4)
    for mecha in ("Wasp", "Dart"):
        put(match, A, "a1", mecha)
    begin(match)
    assert "on a1 join for good" in labelled(match, A)[Rest.STAY].detail
    play(match, A, Rest.STAY)
    assert len(match.state.units) == 1


def test_a_second_attacker_is_told_that_it_joins_the_first():
    match = table()
    first, second = put(match, A, "c3", "Wasp"), put(match, A, "d2", "Dart")
    put(match, B, "d3", "Wasp")
    begin(match)
    move(match, first, "d3")
    pick(match, second)
    assert "join" in labelled(match, A)[at("d3")].text
    assert "A formed a Super-Mecha of 2 on d3." in play(match, A, at("d3"))


def test_a_plan_that_ends_in_a_fight_tells_its_odds():
    match = table(kr=4)
    put(match, A, "b3", "Mule")
    put(match, B, "d3", "Sure")
    begin(match)
    preview = match.rehearse(A, ["PickUnit.Send.1.3.2", "Engage.one_round"])
    assert any("with 0% to hit against 100%" in line for line in told([preview]))


def test_an_aliens_move_says_how_near_it_comes_to_a_base():
    match = commanded()
    end_turn(match)
    pick(match, 1)
    label = match.waiting[C].label(match.view(C), at("b2"))
    assert label.detail == "Abandoned block, 2 squares from the nearest Home Base"


def test_a_defenders_preview_does_not_tell_how_long_the_attacker_means_to_fight():
    def foreseen(resolve):
        match = attack(["Mule"], ["Mule"])
        match.orders[B] = {}
        fight(match, resolve)
        preview = match.preview(B, match.waiting[B].key(offered(match, B)[0]))
        return preview.view, preview.events, preview.final

    assert foreseen(Resolve.ONE_ROUND) == foreseen(Resolve.TO_THE_END)
