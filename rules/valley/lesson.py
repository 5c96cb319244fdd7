"""The lesson, and the key to the board. The learner is A of three."""

from collections.abc import Callable

from rules.engine import Lesson, LessonStep, unseen
from rules.valley.components import TOMB_CARDS, Card, Colour, Wind
from rules.valley.state import Auction, Gust, Phase, State, Tomb, tomb_deck

KEY = {
    "deck": "The deck, and how many cards are left. The game ends with it.",
    "sandstorms": "A dark swirl for each sandstorm still in the deck.",
    "wind": "The latest wind card. It has a yellow frame if it blew in the last round.",
    "tomb": "A player's tomb, with their letter and any sand drifting up.",
    "struck": "A swirl badge: a wind struck this tomb in the last round.",
    "target": "A yellow tag: you may aim the wind here.",
    "bid": "In an auction: who is still bidding, and the highest bid.",
    "haul": "The best set that this player just played, and the artifacts that they got.",
    "artifacts": "The urn counts artifacts. The plaque is yellow for whoever is to move.",
    "cards": "The card back counts the cards in that hand.",
    "sand": "The sand on the tomb. A third buries it.",
    "hand": "Your secret hand. Your best play stands up, and the latest card says “new”.",
    "sets": "What each kind of set pays. It shows while you hold no card.",
}

_QUIET_DRAWS = 1, 1, 1


def _tomb(hand: str = "R5 B1", artifacts: int = 0, sand: int = 0) -> Tomb:
    """A card is written by its colour's initial and its number."""
    colours = {colour[0].upper(): colour for colour in Colour}
    cards = [Card(int(each[1]), colours[each[0]]) for each in hand.split()]
    return Tomb(cards, sand, artifacts=artifacts)


def _valley(
    own: Tomb,
    *rivals: Tomb,
    storms: int = 0,
    aiming: Wind | None = None,
    last_card: bool = False,
) -> Callable[[State], None]:
    """After so many sandstorms. If `aiming`, the learner has just drawn the latest."""

    def arrange(state: State) -> None:
        tombs = [own, *(rivals or (_tomb("G5 Y2"), _tomb("P5 Y1")))]
        state.tombs = [Tomb([*t.hand], t.sand, t.buried, t.artifacts) for t in tombs]
        to_come = state.components.sandstorms[storms:]
        held = [card for tomb in tombs for card in tomb.hand]
        state.discards = unseen(TOMB_CARDS, held, to_come)[: None if last_card else 3 * storms]
        state.deck = tomb_deck(to_come, unseen(TOMB_CARDS, held, to_come, state.discards))[::-1]
        state.turn, state.phase = 3 * (2 + storms), Phase.AIM if aiming else Phase.SCORE
        state.gusts = [Gust(0, 1, wind) for wind in state.components.winds[::2][:storms]]
        if aiming:
            state.gusts[-1] = Gust(state.turn, 0, aiming)
        state.winds = unseen(state.components.winds, [gust.wind for gust in state.gusts])
        if own.buried:
            state.turn, state.phase, state.auction = state.turn - 1, Phase.AUCTION, Auction((0, 1))

    return arrange


LESSON = Lesson(
    seats=3,
    difficulty=4,
    steps=[
        LessonStep(
            say="You are digging in tomb A. Each turn you draw a card, and sets of cards bring out "
            "artifacts. **When the deck runs out, the most artifacts win.**",
            position=_valley(_tomb("R3 B3 G3 Y4")),
            mark=["artifacts:0", "deck"],
        ),
        LessonStep(
            say="Three or more equal numbers are a set. The rarer 3s, 4s and 5s pay more than 1s "
            "and 2s.",
            position=_valley(_tomb("R3 B3 G3 Y4")),
            dice=_QUIET_DRAWS,
            mark=["hand"],
            task="Play your set.",
            answers=["PlaySets.3.*"],
            then="Those artifacts are yours to keep, and the cards are gone.",
        ),
        LessonStep(
            say="A **run** of three or more numbers in a row is a set too, in any colours. Longer "
            "runs pay more.",
            position=_valley(_tomb("R1 B2 G3 P4", 2)),
            dice=_QUIET_DRAWS,
            mark=["hand"],
            task="Play the run that pays most.",
            answers=["PlaySets.1.red.2.blue.3.green.4.purple"],
            then="A run of 3 pays 1, a run of 4 pays 2, and a run of 5 pays 3.",
        ),
        LessonStep(
            say="A run in **one colour** pays 1 more. You need not remember the sets: your panel "
            "lists those that you hold.",
            position=_valley(_tomb("R2 B2 R3 R4", 4)),
            dice=_QUIET_DRAWS,
            mark=["hand"],
            task="Take 2 artifacts.",
            answers=["PlaySets.2.red.3.red.4.red"],
            then="Any four cards of one colour are a set as well, worth 1.",
        ),
        LessonStep(
            say="A set that you have played cannot grow, so it can pay to wait. Your hand is in "
            "little danger now.",
            position=_valley(_tomb("B2 G3 P4", 6)),
            dice=_QUIET_DRAWS,
            mark=["sand:0"],
            task="Hold out for a longer run.",
            answers=["PlaySets.hold"],
            then="Any 1 or 5 would double what that run pays.",
        ),
        LessonStep(
            say="Ten cards are **sandstorms**, which blow sand onto tombs. A third sand **buries** "
            "a tomb, and its whole hand is lost. You may aim this one.",
            position=_valley(
                _tomb("B2 G1", 6),
                _tomb("R4 B4 G4 Y3 Y5", 5, sand=2),
                _tomb("P5 Y1", 7),
                storms=3,
                aiming=Wind.SAND_OPPONENT,
            ),
            dice=_QUIET_DRAWS,
            mark=["wind", "sand:1"],
            task="Bury a rival.",
            answers=["AimWind.1"],
            then="Someone buried alone pays 1 artifact and is dug out. A few sandstorms bury at "
            "once.",
        ),
        LessonStep(
            say="Now your own tomb has two sand. Any player's next card could be the sandstorm "
            "that buries you.",
            position=_valley(_tomb("B2 G3 P4", 6, sand=2), storms=4),
            dice=_QUIET_DRAWS,
            mark=["sand:0"],
            task="Take what you can.",
            answers=["PlaySets.2.*"],
            then="Hold out below two sand, and cash in at two.",
        ),
        LessonStep(
            say="When several are buried, they bid artifacts, each bid above the last, to be dug "
            "out now. Whoever is still buried on their turn draws no card. B has 1 artifact.",
            position=_valley(
                Tomb(buried=True, artifacts=4), Tomb(buried=True, artifacts=1), _tomb(), storms=5
            ),
            dice=_QUIET_DRAWS,
            mark=["artifacts:1"],
            task="Make the lowest bid that B cannot beat.",
            answers=["Bid.1"],
            then="Your turn came next, so without that bid you could have lost a card.",
        ),
        LessonStep(
            say="Now with no help.",
            position=_valley(_tomb("Y1 P2 Y3 R4 B4 G4", 5, sand=2), storms=7),
            dice=_QUIET_DRAWS,
            task="Take 3 artifacts this turn.",
            answers=[
                "PlaySets.play_all",
                "PlaySets.4.blue.4.green.4.red, PlaySets.1.*",
                "PlaySets.1.yellow.2.purple.3.yellow, PlaySets.4.*",
            ],
            then="You may play as many sets in a turn as you hold.",
        ),
        LessonStep(
            say="This is the deck's last card. At the end, sets still in hand pay as usual.",
            position=_valley(
                _tomb("B2 G1", 9),
                _tomb("P5 Y1", 8),
                _tomb("R4 B4 G4 Y4 Y3 R5", 7),
                storms=10,
                aiming=Wind.BURY_OPPONENT,
                last_card=True,
            ),
            task="Win the game.",
            answers=["AimWind.2"],
            then="That big hand held 3 artifacts. You know enough to play.",
        ),
    ],
)
