"""What a label, a confirmation or a recap says is what happens."""

import re
from copy import deepcopy

import pytest

from cogs.screens import foretelling
from cogs.support.typed_moves import keys_meant
from console.contract.screens import table_at
from rules.duchies import GAME
from rules.duchies.components import ARMY, SOLDIERS, SPACES, Space
from rules.duchies.spreads import spreads
from rules.engine import who
from tests.rules.duchies.positions import (
    PEACE,
    WAR,
    A,
    B,
    C,
    at_war,
    gold,
    lands,
    play_round,
    seal,
    spaces,
    table,
)
from tests.rules.helpers import play

CHANGEABLE = "You can change it until everyone has answered."
FARM, GUARD = "GiveOrders.farm.farm.farm", "GiveOrders.guard.guard.guard"


def hosted(match):
    hosted = table_at(match)
    for seat, name in zip(hosted.seats, ("Ann", "Bob", "Cleo"), strict=True):
        seat.holder.name = name
    return hosted


def voting(orders="CCG CGG CGG"):
    match = table(gold=[1] * 3)
    play_round(match, orders)
    return match


def label(match, seat, choice):
    return match.waiting[seat].label(match.view(seat), choice)


def says_changeable(match, preview):
    return CHANGEABLE in foretelling.confirming(hosted(match), preview)


def can_be_changed(match, seat):
    return any(offer.decision.name.startswith("Change") for offer in match.extras(seat))


@pytest.mark.parametrize(
    ("position", "before", "keys", "changeable"),
    [
        (table, [], [FARM], True),
        (table, [], ["GiveOrders.farm.steal.steal", "NameVictims.1.2"], True),
        (table, [(A, FARM)], ["ChangeOrders.war.war.war"], True),
        (table, [(A, FARM)], ["ChangeOrders.farm.farm.steal", "NameVictims.1"], True),
        (table, [(B, FARM), (C, GUARD)], [FARM], False),
        (table, [(B, FARM), (C, GUARD)], ["GiveOrders.farm.farm.steal", "NameVictims.1"], False),
        (voting, [], ["Vote.0.0"], True),
        (voting, [(A, "Vote.0.0")], ["ChangeVote.0.1"], True),
        (voting, [(B, "Vote.1"), (C, "Vote.2")], ["Vote.0.0"], False),
        (lambda: voting("CGG FFF PPW"), [], ["GiveGold.1.1"], False),
        (lambda: voting("CCG FFF PPG"), [(C, "Switch.pillage.pillage")], ["Switch.war.war"], False),
    ],
)
def test_a_confirmation_says_whether_the_answer_can_be_changed(position, before, keys, changeable):
    match = position()
    for seat, key in before:
        match.choose(seat, key)
    said = says_changeable(match, match.rehearse(A, keys))
    for key in keys:
        match.choose(A, key)
    assert said == can_be_changed(match, A) == changeable


@pytest.mark.parametrize("key", [FARM, "Vote.0.0"])
def test_a_gift_after_a_sealed_answer_is_not_called_changeable(key):
    match = table(gold=[1] * 3) if key == FARM else voting()
    match.choose(A, key)
    assert not says_changeable(match, match.preview(A, "GiveGold.1.1"))


def test_a_vote_by_standing_order_is_called_changeable():
    match = voting()
    preview = match.preview_order(A, "vote", str(B))
    match.give_order(A, "vote", str(B))
    assert can_be_changed(match, A)
    assert says_changeable(match, preview)


@pytest.mark.parametrize("votes", [1, 2, 3])
def test_a_typed_vote_gives_all_of_them_and_a_typed_change_moves_them(votes):
    match = voting(f"{'C' * votes}{'G' * (SOLDIERS - votes)} CGG CGG")
    for typed in ("vote bob", "Vote for Bob", f"vote {votes} for bob", f"{votes} bob"):
        assert keys_meant(hosted(match), A, typed) == ["Vote" + ".1" * votes], typed
    match.choose(A, "Vote" + ".0" * votes)
    for typed in ("change vote to bob", f"change {votes} for bob"):
        assert keys_meant(hosted(match), A, typed) == ["ChangeVote" + ".1" * votes], typed


def test_a_typed_vote_can_be_split():
    assert keys_meant(hosted(voting()), A, "vote for ann and bob") == ["Vote.0.1"]


def test_typed_orders_can_name_a_victim_and_be_changed():
    match = table()
    match.choose(A, "GiveOrders.farm.steal.steal")
    assert keys_meant(hosted(match), A, "steal 2 from bob") == ["NameVictims.1.1"]
    match.choose(A, "NameVictims.1.1")
    for typed in ("change orders to 3 farm", "change 3 farm"):
        assert keys_meant(hosted(match), A, typed) == ["ChangeOrders.farm.farm.farm"]


@pytest.mark.parametrize("typed", ["bob", "to bob", "for bob", "1 bob", "1 gold to bob"])
def test_a_bare_name_gives_no_gold_and_changes_no_vote(typed):
    ordering, vote = table(gold=[1] * 3), voting("CGG CGG CGG")
    for match, key in ((ordering, FARM), (vote, "Vote.0")):
        assert all(each.startswith("Vote.") for each in keys_meant(hosted(match), A, typed))
        match.choose(A, key)
        assert keys_meant(hosted(match), A, typed) == []
        assert keys_meant(hosted(match), A, "give 1 gold to bob") == ["GiveGold.1.1"]


@pytest.mark.parametrize("loot", ["each", "shared"])
@pytest.mark.parametrize("wars", [(), (4,)])
def test_a_switch_does_what_its_label_says(loot, wars):
    tied = at_war(*wars, loot=loot)
    play_round(tied, "WGG PPG CCG")
    for choice in spreads(ARMY, 2):
        match, detail = deepcopy(tied), label(tied, B, choice).detail
        story = " ".join(play(match, B, choice))
        if detail.endswith("tied"):
            assert list(match.waiting) == [C]
            continue
        assert f"**{detail.split()[0]}** won" in story
        assert re.fullmatch(r"\w+ wins, .+", detail)
        assert gold(match)[B] == sum(map(int, re.findall(r"pays you (\d+) gold", detail)))
        assert ("ends a war" in detail) == ("ended the war" in story)
        if votes := re.search(r"\d+ of the \d+ votes", detail):
            assert votes[0] in match.waiting[B].question(match.view(B))


def test_every_order_says_what_its_soldiers_do():
    start = table(army=1, gold=[5] * 3)
    for choice in spreads(SPACES, SOLDIERS):
        match, detail = deepcopy(start), label(start, A, choice).detail
        thieves, army = choice.count(Space.STEAL), sum(space in ARMY for space in choice)
        seal(match, B, "GGG")
        seal(match, C, "GGG")
        play(match, A, choice, *([(B,) * thieves] if thieves else []))
        assert detail
        if not army or len(set(choice)) == 1:
            assert gold(match)[A] == 5 + sum(map(int, re.findall(r"(\d+) gold", detail)))
        else:
            assert f"{army} in the army" in detail


def test_victims_are_listed_with_their_gold_in_the_same_order():
    match = table(gold=[0, 4, 7])
    play(match, A, spaces("SSS"))
    said = label(match, A, (B, C, C))
    assert said.text == f"2 from {who(C)} + 1 from {who(B)}"
    assert said.detail.startswith("They hold 7 and 4 gold")


def test_the_toll_is_foretold_with_the_way_out_of_it():
    for wars, spared in (((2,), True), ((2, 4), True), ((2, 3), False)):
        match = at_war(*wars, lands=[1] * 3)
        question = match.waiting[A].question(match.view(A))
        play_round(match, "WWW GGG GGG")
        assert ("unless the army ends it" in question) == (lands(match)[A] == 1) == spared


def test_a_guard_is_not_promised_to_save_a_duchy_that_has_nothing():
    match = at_war(2)
    assert "nothing" in label(match, A, spaces("GGG")).detail


def test_the_recap_explains_a_pot_and_its_rounding():
    uneven, even = table(loot="shared"), table(loot="shared")
    assert (
        "A pot of 6 gold, 2 for each soldier needed, was shared by 7 soldiers. "
        "Each duchy's share was rounded down, so 2 gold went to nobody."
    ) in play_round(uneven, "PPP PPP PGG")
    assert gold(uneven) == [2, 2, 0]
    assert not any("rounded" in line for line in play_round(even, "PPP PPP GGG"))


def test_the_recap_says_why_a_thief_left_stolen_gold():
    story = play_round(table(gold=[0, 0, 1]), "SGG>B SGG>C SGG>A")
    assert "A found nothing to steal from B. Stolen gold cannot be stolen again." in story
    assert "C found nothing to steal from A." in story


@pytest.mark.parametrize(("die", "over"), [(PEACE, False), (WAR, True)])
def test_a_round_is_warned_of_when_one_more_war_ends_the_game(die, over):
    assert not GAME.warning(at_war(1, 2).view(A))
    match = at_war(1, 2, 3)
    assert "5 or 6" in GAME.warning(match.view(A))
    play_round(match, "FFF FFF FFF", then=(3, die))
    assert (match.outcome is not None) == over
