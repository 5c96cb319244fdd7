"""Standing orders."""

from tests.rules.leaves.positions import any_card, dealt


def test_a_planned_card_is_played_once_and_reads_like_any_other():
    match = dealt("a1", "j10")
    planned = match.state.hands[1][2]
    match.give_order(1, "next", str(planned))
    assert "B played a wind card face down." in any_card(match)
    assert match.state.queued == {1: planned}
    any_card(match)
    assert list(match.waiting) == [1]
