"""Crazy Eights, the example that designers copy: its rules, and leaks planted in it."""

import importlib
import shutil
import tomllib
from random import Random

import pytest

from rules.engine import Match, QuickChance
from tests.console.packages import ROOT, edit

EXAMPLE = ROOT / "examples" / "eights"
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


def install(site, edits=None, *, probes=True):
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text(encoding="utf-8"))
    ((game_id, name),) = project["project"]["entry-points"]["slowplay.games"].items()
    package = site.folder / name
    shutil.copytree(EXAMPLE / name, package, ignore=shutil.ignore_patterns("__pycache__"))
    edit(package, edits or {})
    if not probes:
        (package / "probes.py").unlink()
    site.register(game_id, name)
    return name


@pytest.fixture
def eights(site):
    return importlib.import_module(install(site))


def position(eights, top, *hands, stock=""):
    def cards(words):
        return [eights.Card(SUITS[word[-1]], int(word[:-1])) for word in words.split()]

    match = Match.start(eights.GAME, len(hands), {}, QuickChance(Random(0)))
    pile = cards(top)
    match.state = eights.State([cards(hand) for hand in hands], cards(stock), pile, pile[0].suit)
    return match


def offered(match):
    (decision,) = match.settle().values()
    view = match.view(decision.seat)
    return {decision.label(view, each).text: each for each in decision.choices(match.state)}


def play(match, *labels):
    for label in labels:
        (decision,) = match.settle().values()
        match.play(decision, offered(match)[label])


def test_the_example_keeps_the_contract(slowplay, site):
    install(site)
    said = slowplay("check eights --games 1")
    assert "Crazy Eights keeps the contract in 4 random games" in said
    assert said.endswith("No leak was found.\n")


@pytest.mark.parametrize(("seats", "size"), [(2, 7), (3, 5), (5, 5)])
def test_the_deal_never_turns_up_an_eight(eights, seats, size):
    for seed in range(40):
        state = Match.start(eights.GAME, seats, {}, QuickChance(Random(seed))).state
        assert [len(hand) for hand in state.hands] == [size] * seats
        assert state.pile[0].rank != 8


def test_a_card_matches_by_suit_or_rank_or_is_an_eight(eights):
    match = position(eights, "5H", "5C 8D 13H 6S", "2C", stock="3C")
    assert list(offered(match)) == ["5 of clubs", "8 of diamonds", "King of hearts", "Draw"]


def test_an_eight_is_followed_by_the_suit_named_and_not_its_own(eights):
    match = position(eights, "5H", "8D 6S", "2C 8S 2D 2H", stock="3C")
    play(match, "8 of diamonds", "Clubs")
    assert list(offered(match)) == ["2 of clubs", "8 of spades", "Draw"]


def test_a_hand_with_no_play_is_asked_and_its_draw_ends_the_turn(eights):
    match = position(eights, "5H", "6S", "2C", stock="3H")
    assert list(offered(match)) == ["Draw"]
    play(match, "Draw")
    assert (match.view(None).hand_sizes, list(match.settle())) == ([2, 1], [1])


def test_the_first_out_wins_and_the_others_rank_by_points_left(eights):
    match = position(eights, "5H", "8D", "8S", "13C 1C", "9C 2C")
    play(match, "8 of diamonds")
    assert match.settle() == {}
    assert match.outcome.merit == [(0,), (-50,), (-11,), (-11,)]
    assert match.outcome.places() == [1, 4, 2, 2]


def test_the_game_is_blocked_only_when_everyone_passes_in_a_row(eights):
    match = position(eights, "5H", "12S", "2H 3C")
    play(match, "Pass", "2 of hearts", "Pass")
    assert match.outcome is None
    play(match, "Pass")
    assert (match.outcome.ending, match.outcome.places()) == ("blocked", [2, 1])


def in_view(field, kind, value):
    return {
        "    stock_size: int\n": f"    stock_size: int\n    {field}: {kind}\n",
        "seat=seat,": f"seat=seat, {field}={value},",
    }


LEAKS = {
    "a rival's hand in the view": (
        in_view("hands", "list[list[Card]]", "[list(hand) for hand in state.hands]"),
        "its `hands`",
    ),
    "points in the status": (
        in_view("totals", "list[int]", "[sum(map(points, hand)) for hand in state.hands]")
        | {'view.hand_sizes[seat], "card"': 'view.totals[seat], "point"'},
        "its `totals`",
    ),
    "a warning in the question": (
        {
            'prompt = "play or draw"': 'prompt = "play or draw"\n    danger: int = 0',
            "{to_match(view)} **": "Your rival holds {self.danger} points. **",
            "PlayOrDraw(state.turn)": (
                "PlayOrDraw(state.turn, sum(map(points, state.hands[state.turn - 1])))"
            ),
        },
        "a decision's fields",
    ),
    "the drawn card named": (
        {"Got(self.seat, (card,))": 'Did(self.seat, f"drew the {card}")'},
        "drew the .*`audience`",
    ),
    "the drawn card kept in the view": (
        in_view("last", "Card | None", "state.last")
        | {
            "    passes: int = 0\n": "    passes: int = 0\n    last: Card | None = None\n",
            "card = dealer.draw(state.stock)": "card = state.last = dealer.draw(state.stock)",
            "view.turn, view.passes)": "view.turn, view.passes, view.last)",
        },
        "its `last`",
    ),
    "the deal announced": (
        {"Got(seat, tuple(hand))": 'Did(seat, f"was dealt {listed(hand)}")'},
        "was dealt .*`audience`",
    ),
}
FORCED_DRAW = {
    'prompt = "play or draw"': (
        'prompt = "play or draw"\n    def forced(self, state): return self.choices(state) == [None]'
    )
}
STUCK_HAND_TOLD = {
    'Did(self.seat, "drew a card")': (
        'Did(self.seat, "drew" if len(self.choices(state)) > 1 else "could not play")'
    )
}
A_LEAK = r"Seed \d+, \d seats, (at the start|move \d+ \(.*\)): a leak: .*"


@pytest.mark.parametrize("probes", [True, False], ids=["with probes", "without"])
@pytest.mark.parametrize("leak", LEAKS)
def test_check_finds_a_planted_leak(slowplay, site, leak, probes):
    edits, advice = LEAKS[leak]
    install(site, edits, probes=probes)
    with pytest.raises(SystemExit, match=A_LEAK + advice):
        slowplay("check eights")


@pytest.mark.parametrize("probes", [True, False], ids=["with probes", "without"])
def test_check_finds_a_draw_that_is_forced_by_the_hand(slowplay, site, probes):
    install(site, FORCED_DRAW, probes=probes)
    with pytest.raises(SystemExit, match=A_LEAK + "`forced`"):
        slowplay("check eights")


def test_with_probes_check_finds_a_sentence_that_depends_on_the_movers_hand(slowplay, site):
    install(site, STUCK_HAND_TOLD)
    with pytest.raises(SystemExit, match=A_LEAK + "(could not play|drew).*`audience`"):
        slowplay("check eights")
