"""The standing orders that settle battles and move the aliens."""

from itertools import product

import pytest

from rules.altania import GAME
from rules.altania.components import Card
from rules.altania.movement_decisions import Rest
from rules.altania.state import Resolve
from tests.rules.altania.positions import (
    BY_NAME,
    PASSIVE,
    A,
    B,
    C,
    asking,
    at,
    attack,
    commanded,
    end_turn,
    fight,
    firers,
    one_round,
    put,
    unordered,
)
from tests.rules.helpers import offered, play


def test_an_order_to_stand_is_enough_never_to_be_waited_for_and_plays_the_cards():
    hand = [Card.AMBUSH, Card.OVERCHARGE, Card.DEFLECTOR]
    match = unordered(["Sure"], ["Anvil", "Wasp"], hand=hand)
    assert match.waiting[B].order == "retreat"
    assert match.ordered_key(B, "retreat", "never").endswith("ambush.overcharge.deflector.None")
    match.give_order(B, "retreat", "never")
    assert asking(match) == (A, "Purchase")
    assert (match.state.discards, match.state.scrap[0].name) == (hand, "Wasp")


def test_every_note_on_an_order_fits_beside_it():
    menus = GAME.standing_orders(attack(["Wasp"], ["Wasp"]).view(B))
    assert max(len(menu.note_on(value)) for menu in menus for value in menu.values) <= 100


def test_orders_from_before_plans_mean_what_they_meant():
    upgrade = GAME.upgrades[1].orders
    assert upgrade({}) == {}
    assert upgrade({"opening": "ask", "aliens": "ask"}) == {"opening": "each", "aliens": "ask"}
    assert upgrade({"retreat": "ask"}) == {"retreat": "each"}
    assert upgrade({"retreat": "always"}) == PASSIVE | {"retreat": "always"}


@pytest.mark.parametrize(("order", "damage"), [("always", 1), ("danger", 2)])
def test_a_defender_retreats_toward_home_by_order(order, damage):
    match = attack(["Sure"], ["Wasp", "Wasp"], retreat=order)
    fight(match)
    assert match.state.units[2].square in (at("d4"), at("e3"))
    assert match.state.units[2].damage == damage


def test_no_order_takes_a_garrison_off_its_base():
    match = attack(["Sure"], ["Wasp"], "g7", retreat="always")
    assert not any("retreated" in line for line in fight(match))


def test_a_defender_who_asks_picks_among_free_squares_and_joins_a_friend_there():
    match = attack(["Sure"], ["Wasp"], retreat="each")
    put(match, A, "d2", "Wasp")
    put(match, B, "d4", *["Wasp"] * 5)
    put(match, B, "e3", "Dart")
    fight(match)
    assert offered(match, B) == [None, at("c3"), at("e3")]
    assert "B formed a Super-Mecha of 2 on e3." in play(match, B, at("e3"))


@pytest.mark.parametrize(
    ("order", "lost"), [("cheapest", "Terrier"), ("slowest", "Titan"), ("weakest", "Firefly")]
)
def test_the_casualty_order_picks_the_mecha(order, lost):
    firefly = BY_NAME["Firefly"]._replace(price=6)
    match = attack(["Sure"], [firefly, "Titan", "Terrier"], damage=3, casualty=order)
    assert f"B's {lost} was destroyed." in one_round(match)
    assert match.state.units[2].damage == 2


def test_a_defender_who_asks_to_pick_losses_is_asked_only_when_there_is_a_choice():
    match = attack(["Sure"], ["Wasp", "Titan"], casualty="each")
    fight(match)
    assert match.state.battle.round == 3
    play(match, B, BY_NAME["Titan"])
    assert asking(match) == (A, "Purchase")


def test_a_retreat_by_order_reads_like_one_by_hand():
    by_order = attack(["Sure"], ["Wasp"], retreat="always")
    by_hand = attack(["Sure"], ["Wasp"], retreat="each")
    assert fight(by_order) == fight(by_hand) + play(by_hand, B, at("d4"))


@pytest.mark.parametrize("held", [Card.AMBUSH, Card.OVERCHARGE, Card.DEFLECTOR])
@pytest.mark.parametrize("asks", list(product([False, True], repeat=4)))
def test_neither_pauses_nor_public_words_show_that_a_reaction_card_is_held(held, asks):
    menus = ("retreat", "casualty", "opening", "deflector")
    orders = {menu: "each" for menu, asked in zip(menus, asks, strict=True) if asked}

    def seen_by_others(card):
        match = attack(["Hydra"], ["Wasp", "Badger"], hand=[card], **orders)
        seen = [fight(match)]
        while match.state.battle:
            ((seat, decision),) = match.waiting.items()
            seen += [seat, decision.prompt, match.view(None), match.view(A)]
            seen.append(play(match, seat, offered(match, seat)[0]))
        return seen

    seen = seen_by_others(held)
    assert seen == seen_by_others(Card.REFINERY)
    assert (len(seen) > 1) == any(asks)


@pytest.mark.parametrize(
    ("order", "defenders", "square", "hits_first"),
    [("always", ["Wasp"], "d3", 1), ("loss", ["Wasp"], "d3", 2), ("loss", [], "g7", 4)],
)
def test_the_deflector_order_picks_its_moment(order, defenders, square, hits_first):
    match = attack(["Sure"], defenders, square, hand=[Card.DEFLECTOR], deflector=order)
    story = fight(match)
    played = story.index("B played **Deflector**: cancels one hit.")
    assert firers(story[:played]).count("A") == hits_first


@pytest.mark.parametrize(
    ("order", "square", "played"),
    [
        ("keep", "d3", []),
        ("both", "d3", [Card.AMBUSH, Card.OVERCHARGE]),
        ("ambush", "d3", [Card.AMBUSH]),
        ("overcharge", "d3", [Card.OVERCHARGE]),
        ("home", "d3", []),
        ("home", "g7", [Card.AMBUSH, Card.OVERCHARGE]),
    ],
)
def test_the_opening_order_picks_its_cards(order, square, played):
    match = attack(["Wall"], ["Wall"], square, hand=[Card.AMBUSH, Card.OVERCHARGE], opening=order)
    fight(match, Resolve.ONE_ROUND)
    assert match.state.discards == played


def test_the_commander_may_delegate_by_order_and_it_reads_the_same():
    by_order, by_hand = commanded(), commanded()
    by_order.give_order(C, "aliens", "algorithm")
    story = end_turn(by_order)
    assert asking(by_order) == (A, "Purchase")
    assert story == end_turn(by_hand) + play(by_hand, C, Rest.ALGORITHM, at("a1"))


def test_an_order_given_halfway_through_a_move_finishes_it():
    match = commanded()
    end_turn(match)
    play(match, C, 2)
    match.give_order(C, "aliens", "algorithm")
    assert asking(match) == (A, "Purchase")
