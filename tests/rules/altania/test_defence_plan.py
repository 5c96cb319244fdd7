"""The defender who has given no orders."""

import pytest

from rules.altania import GAME
from rules.altania.components import Card
from rules.altania.state import Loss, Plan, Resolve, Stance
from rules.altania.units import Unit
from rules.engine.rehearsal import Final
from tests.rules.altania.positions import (
    BY_NAME,
    A,
    B,
    asking,
    at,
    attack,
    fight,
    firers,
    put,
    standing,
    unordered,
)
from tests.rules.helpers import offered, play

CARDS = (Card.AMBUSH, Card.OVERCHARGE, Card.DEFLECTOR)


def test_the_defender_is_asked_once_before_the_first_shot_and_the_plan_runs_the_battle():
    match = unordered(["Sure"], ["Wasp", "Titan"], hand=CARDS)
    assert (asking(match), match.state.battle.round) == ((B, "Defend"), 0)
    story = play(match, B, Plan(Stance.NEVER, Loss.SLOWEST, CARDS))
    assert asking(match) == (A, "Purchase")
    assert firers(story).startswith("BA")
    assert firers(story[: story.index("B played **Deflector**: cancels one hit.")]).count("A") == 3
    assert story[-1].endswith("lost Titan and Wasp.")
    assert (match.state.discards, match.state.plan) == (list(CARDS), None)


@pytest.mark.parametrize(("stance", "damage"), [(Stance.ALWAYS, 1), (Stance.DANGER, 2)])
def test_a_plan_retreats_toward_home_and_keeps_the_cards_that_it_leaves_out(stance, damage):
    match = unordered(["Sure"], ["Wasp", "Wasp"], hand=CARDS)
    play(match, B, Plan(stance, Loss.CHEAPEST, (), at("d4")))
    assert match.state.units[2].square == at("d4")
    assert (match.state.units[2].damage, match.state.hands[B]) == (damage, list(CARDS))


def test_whether_the_defender_is_asked_and_what_others_see_depend_on_no_card():
    holding, bluffing = (
        unordered(["Sure"], [], "g7", hand=[card]) for card in (Card.AMBUSH, Card.BOUNTY)
    )
    assert asking(holding) == asking(bluffing) == (B, "Defend")
    assert holding.view(A) == bluffing.view(A)


def test_the_attacker_cannot_see_the_plan():
    def views(stance, refuge=None):
        match = attack(["Wall"], ["Wall"], retreat="ask")
        fight(match, Resolve.ONE_ROUND)
        play(match, B, Plan(stance, Loss.CHEAPEST, (), refuge))
        return match.view(A), match.view(None)

    assert views(Stance.NEVER) == views(Stance.ALWAYS, at("d4"))


def test_a_lone_mecha_with_no_card_and_no_way_out_is_not_asked():
    match = attack(["Sure"], ["Wasp"], retreat="ask")
    for square in ("c3", "e3", "d2", "d4"):
        put(match, A, square, "Wasp")
    fight(match)
    assert (asking(match), standing(match, B)) == ((A, "Purchase"), {})


def test_only_plans_that_differ_are_offered():
    garrison = unordered(["Sure"], ["Wasp", "Wasp"], "g7")
    assert offered(garrison, B) == [Plan(Stance.NEVER, Loss.CHEAPEST, ()), None]


def test_the_longest_list_of_plans_has_distinct_labels_that_fit():
    match = unordered(["Sure"], ["Wasp", "Titan", "Hydra", "Sunfire"], hand=CARDS, damage=4)
    match.state.units[3] = Unit(3, B, at("d4"), (BY_NAME["Firefly"],))
    defend, plans = match.waiting[B], offered(match, B)
    labels = [defend.label(match.view(B), plan) for plan in plans]
    assert len({label.text for label in labels}) == len(plans) == (1 + 2) * 3 * 8 + 1
    assert max(len(label.text) for label in labels) <= 80
    assert max(len(label.detail) for label in labels) <= 100
    assert max(len(defend.key(plan)) for plan in plans) <= 64


def test_going_round_by_round_asks_each_question_when_it_comes():
    match = unordered(["Sure"], ["Wasp"], hand=[Card.DEFLECTOR])
    asked = []
    for choice in (None, (), Card.DEFLECTOR, at("d2")):
        asked.append(asking(match)[1])
        play(match, B, choice)
    assert asked == ["Defend", "Brace", "TakeHit", "HoldGround"]
    assert standing(match, B) == {"d2": ["Wasp"]}


def test_at_a_first_edition_table_a_defender_without_cards_plans_at_its_first_choice():
    match = unordered(["Sure"], ["Wasp"], edition=1)
    assert (asking(match), match.state.battle.round) == ((B, "Defend"), 1)
    play(match, B, Plan(Stance.DANGER, Loss.CHEAPEST, (), at("d4")))
    assert (asking(match), standing(match, B)) == ((A, "Purchase"), {"d4": ["Wasp"]})


def test_the_casual_player_plays_its_cards_and_saves_a_dear_unit():
    match = unordered(["Sure"], ["Anvil"], hand=CARDS)
    plan = GAME.casual(match.view(B), match.offer(match.waiting[B]), None)
    assert plan == Plan(Stance.DANGER, Loss.CHEAPEST, CARDS[:2], at("d4"))


def test_a_plan_from_before_squares_were_named_replays_and_goes_nearest_to_home():
    match = unordered(["Sure"], ["Wasp"], hand=[Card.DEFLECTOR])
    put(match, B, "d4", "Dart")
    defend, key = match.waiting[B], GAME.current_key("Defend.Plan.danger.cheapest.deflector")
    (plan,) = (each for each in defend.withdrawn(match.state, 3) if defend.key(each) == key)
    assert plan not in offered(match, B)
    assert not defend.withdrawn(match.state, 4)
    match.play(defend, plan)
    assert standing(match, B) == {"d4": ["Wasp", "Dart"]}


def test_the_keys_of_plans_are_upgraded_once():
    match = unordered(["Sure"], ["Wasp"], hand=CARDS)
    keys = [match.waiting[B].key(plan) for plan in offered(match, B)]
    assert list(map(GAME.current_key, keys)) == keys
    assert GAME.current_key("Defend.Plan.never.cheapest.") == keys[0]


@pytest.mark.parametrize("stance", [Stance.ALWAYS, Stance.NEVER])
def test_an_attacker_cannot_see_a_planned_retreat_and_then_undo(stance):
    match = unordered(["Sure"], ["Wasp", "Wasp"])
    match.state.resolve = Resolve.ONE_ROUND
    play(match, B, next(each for each in offered(match, B) if each.stance is stance))
    preview = match.preview(A, "PressOn.one_round")
    assert (preview.final, preview.events) == (Final.REVELATION, [])
