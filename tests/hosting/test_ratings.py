from collections import defaultdict

from hosting.actions import endings, moderation
from hosting.results.ratings import Career, Finish, count_game, rate_game
from tests.hosting.steps import after_one_round


def careers(*games, game_id="leaves"):
    """Each seat is a player's id and their place, and then any of: gave_up, changed_hands."""
    found = defaultdict(Career)
    for seats in games:
        finishes = [
            Finish(player, "P", place, reply_times=[60, 610, 7200], **dict.fromkeys(rest, True))
            for player, place, *rest in seats
        ]
        count_game(found, finishes)
        rate_game(found, game_id, finishes)
    return found


def game(*seats):
    return seats


def ratings(seats, game_id="leaves"):
    return {player: career.rating for player, career in careers(seats, game_id=game_id).items()}


def test_places_order_the_ratings_and_a_tie_is_level():
    found = ratings(game((1, 1), (2, 2), (3, 2), (4, 4)))
    assert found[1] > found[2] == found[3] > found[4]


def test_a_record_counts_shared_wins_and_the_usual_reply():
    career = careers(game((1, 1), (2, 1)), game((1, 2), (2, 1)))[1]
    assert (career.played, career.won, career.rated, career.usual_reply) == (2, 1, 2, 600)


async def test_each_game_has_its_own_ratings(club):
    for loser, game_id in enumerate(("leaves", "blobs"), 1):
        table = await club.start(game_id, 2, loser)
        while not all(each.moved for each in table.holders):
            table = await club.move(table, table.waiting_seats[0])
        await club.act(loser, endings.resign, table=table.id)
    leaves, blobs, both = [
        await club.hosting.players.careers(1, scope, [1, 2]) for scope in ("leaves", "blobs", "all")
    ]
    assert leaves[2].rating == blobs[1].rating > leaves[1].rating
    assert (both[1].played, both[1].won, both[1].rated) == (2, 1, 2)


def test_ballos_clowns_are_one_side_whatever_their_number():
    few = ratings(game((1, 2), (2, 1), (3, 1)), "ballo")
    many = ratings(game((1, 5), (2, 1), (3, 1), (4, 1), (5, 1)), "ballo")
    assert few[2] == few[3] == many[5] > few[1] == many[1]


def test_a_seat_given_up_is_last_even_if_the_computer_won_with_it():
    found = careers(game((1, 1, "gave_up"), (2, 2)))
    assert found[2].rating > found[1].rating
    assert found[1].won == 0


def test_a_computer_seat_makes_a_game_unrated():
    found = careers(game((1, 1), (2, 2), (None, 3)))
    assert (found[1].played, found[1].rated, found[1].rating) == (1, 0, 1000)


def test_a_seat_that_changed_hands_is_left_out_and_the_rest_are_rated():
    found = careers(game((1, 1, "changed_hands"), (2, 2), (3, 3), (None, 4, "changed_hands")))
    assert [found[player].rated for player in (1, 2, 3)] == [0, 1, 1]


async def test_a_vacated_seat_takes_no_place_from_those_who_stayed(club):
    table = await after_one_round(club, 3)
    await club.do(moderation.remove, table.people[2].id, "They left.")
    await club.play_out(await club.settled())
    found = await club.hosting.players.careers(1, "leaves", [1, 2, 3])
    assert {player: each.rated for player, each in found.items()} == {
        table.people[seat].id: 1 for seat in (0, 1)
    }
