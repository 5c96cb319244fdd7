from hosting.results.ratings import Finish, careers


def game(*seats, game_id="leaves", number=1):
    """Each seat is a player's id and their place, and then any of: gave_up, changed_hands."""
    return [
        Finish(
            number,
            game_id,
            seat,
            player,
            f"P{player}",
            place,
            "gave_up" in rest,
            "changed_hands" in rest,
            "[60, 600, 7200]",
        )
        for seat, (player, place, *rest) in enumerate(seats)
    ]


def ratings(results, game_id=None):
    return {player: career.rating for player, career in careers(results, game_id).items()}


def test_places_order_the_ratings_and_a_tie_is_level():
    found = ratings(game((1, 1), (2, 2), (3, 2), (4, 4)))
    assert found[1] > found[2] == found[3] > found[4]


def test_a_record_counts_shared_wins_and_the_usual_reply():
    career = careers(game((1, 1), (2, 1)) + game((1, 2), (2, 1), number=2))[1]
    assert (career.played, career.won, career.rated, career.usual_reply) == (2, 1, 2, 600)


def test_each_game_has_its_own_ratings():
    results = game((1, 1), (2, 2)) + game((1, 2), (2, 1), game_id="blobs", number=2)
    assert ratings(results, "leaves")[1] == ratings(results, "blobs")[2] > 1000


def test_ballos_clowns_are_one_side_whatever_their_number():
    few = ratings(game((1, 2), (2, 1), (3, 1), game_id="ballo"))
    many = ratings(game((1, 5), (2, 1), (3, 1), (4, 1), (5, 1), game_id="ballo"))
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
