"""The lesson. The learner is A, and has one rival."""

from collections.abc import Callable, Sequence

from rules.engine import Lesson, LessonStep, Square
from rules.leaves.components import Colour, Direction, Leaf, Species, Wind
from rules.leaves.state import Fallen, State

_RIVALS_HAND = "North 1, East 1, South 1, West 1, South 2"
_RIVAL_PLAYS = ["PlayWind.north.1"]


def _wind(name: str) -> Wind:
    direction, strength = name.split()
    return Wind(Direction(direction), int(strength))


def _leaf(name: str) -> Leaf:
    colour, species, size = name.split()
    return Leaf(Species(species), Colour(colour), int(size))


def _yard(
    children: str,
    hand: str,
    *,
    hidden: str = "",
    mission: str = "Acorn Hunter",
    caught: tuple[Sequence[str], Sequence[str]] = ((), ()),
    **leaves: str,
) -> Callable[[State], None]:
    """Each leaf is named by its square. With no hidden card, it is the game's first turn."""

    def arrange(state: State) -> None:
        state.children = [Square.named(each) for each in children.split()]
        state.yard = [Fallen(Square.named(at), _leaf(name)) for at, name in leaves.items()]
        state.collections = [list(map(_leaf, held)) for held in caught]
        state.hands = [list(map(_wind, each.split(", "))) for each in (hand, _RIVALS_HAND)]
        state.missions = [mission, "Canadian Pride"]
        if hidden:
            state.queued, state.turns = {1: _wind(hidden)}, 2
        for name in (*leaves.values(), *caught[0], *caught[1]):
            state.box.remove(_leaf(name))
            state.in_bag -= 1
        for wind in (*state.hands[0], *state.hands[1], *state.queued.values()):
            state.deck.remove(wind)

    return arrange


_FIRST = _yard(
    "g5 b9",
    "North 2, East 4, South 3, West 2, West 5",
    c5="yellow maple 3",
    a2="orange maple 2",
    e1="red elm 1",
    j10="green birch 1",
    e8="brown birch 2",
)
_LAST = _yard(
    "f1 e10",
    "North 2, North 5, East 2, South 6, West 3",
    hidden="East 1",
    caught=(
        [
            *("red maple 1", "orange maple 2", "yellow maple 3", "green maple 4", "brown maple 1"),
            *("red oak 4", "orange oak 1", "red birch 2", "green elm 3"),
        ],
        [
            *("red maple 2", "orange maple 3", "yellow oak 2", "green oak 3", "brown oak 4"),
            *("orange birch 3", "green birch 1", "red elm 1", "yellow elm 2", "brown elm 1"),
        ],
    ),
    a5="yellow birch 4",
    c6="brown birch 2",
    e5="orange elm 2",
    g6="yellow oak 3",
    i5="green oak 4",
)

LESSON = Lesson(
    seats=2,
    difficulty=3,
    steps=[
        LessonStep(
            say="You are a god of wind, and child A is your favourite. You cannot move the "
            "child: you can only blow. **Each leaf that it catches scores its number**, and the "
            "highest score wins.",
            position=_FIRST,
            mark=["child:0"],
        ),
        LessonStep(
            say="On your turn you play one wind card, face down. Once your rival has played, it "
            "moves **every** leaf that many squares, the way that its arrow points.",
            position=_FIRST,
            mark=["leaf:c5", "hand"],
            task="Blow the leaf on c5 to your child.",
            answers=["PlayWind.east.4"],
            replies=_RIVAL_PLAYS,
            then="Your first 3 points. A new leaf falls for each one that is caught.",
        ),
        LessonStep(
            say="After each wind, every child takes **one step toward its nearest leaf**, "
            "diagonals included. So next to your child is near enough.",
            position=_yard(
                "e4 i9",
                "North 3, East 2, South 1, South 4, West 3",
                f9="green maple 4",
                a7="orange maple 2",
                b1="red elm 1",
                j3="green birch 1",
                c10="brown birch 2",
            ),
            mark=["leaf:f9", "child:0"],
            task="Catch the leaf on f9.",
            answers=["PlayWind.south.4"],
            replies=_RIVAL_PLAYS,
            then="The leaf landed on f5, and your child stepped onto it.",
        ),
        LessonStep(
            say="Leaves stop at the edge of the yard, and **pile up** there. A child takes the "
            "whole pile.",
            position=_yard(
                "i6 b2",
                "North 2, East 2, East 6, South 2, West 1",
                d6="yellow maple 3",
                f6="red oak 4",
                c9="red elm 1",
                g1="green birch 1",
                a10="brown birch 2",
            ),
            mark=["leaf:d6", "leaf:f6"],
            task="Catch the leaves on d6 and f6.",
            answers=["PlayWind.east.6"],
            replies=_RIVAL_PLAYS,
            then="The edge stopped both on j6, one step from your child.",
        ),
        LessonStep(
            say="Your wind carries leaves to the other children too. See where it takes **all** "
            "of them before you play.",
            position=_yard(
                "c5 h5",
                "North 3, East 1, South 3, West 1, West 6",
                c2="orange maple 2",
                c8="brown birch 2",
                h8="red oak 4",
                f10="red elm 1",
                j1="green birch 1",
            ),
            mark=["child:1"],
            task="Catch a leaf, and give B nothing.",
            answers=["PlayWind.north.3"],
            replies=_RIVAL_PLAYS,
            then="South 3 would have brought you 2 points too, but B 4.",
        ),
        LessonStep(
            say="Everyone has a **secret mission**, which pays at the end. This one pays 8 if "
            "you never catch a green leaf.",
            position=_yard(
                "e5 j10",
                "North 3, East 3, South 2, West 1, West 6",
                mission="True Autumn",
                b5="green maple 4",
                e2="orange maple 2",
                a9="red elm 1",
                i1="green birch 1",
                c10="brown birch 2",
            ),
            mark=["mission"],
            task="Catch a leaf without spoiling it.",
            answers=["PlayWind.north.3"],
            replies=_RIVAL_PLAYS,
            then="The green 4 would have cost you the mission's 8.",
        ),
        LessonStep(
            say="Here is the twist. After the first turn, **the card played before yours is "
            "still face down, and blows first**. This once you may peek: it is North 4.",
            position=_yard(
                "g7 a1",
                "North 5, East 5, South 3, West 2, West 4",
                hidden="North 4",
                c3="red oak 4",
                g1="red elm 1",
                a7="orange maple 2",
                j1="green birch 1",
                b9="brown birch 2",
            ),
            mark=["next", "leaf:c3"],
            task="Catch the leaf on c3.",
            answers=["PlayWind.east.5"],
            replies=_RIVAL_PLAYS,
            then="You aimed from where the leaf would be. The children step after each wind.",
        ),
        LessonStep(
            say="In a real game you cannot peek. But when your child is near an edge, a strong "
            "wind toward that edge will often bring a leaf, whatever blew first.",
            position=_yard(
                "a5 j10",
                "North 4, East 3, South 5, West 6, East 1",
                hidden="South 2",
                e2="orange maple 2",
                f4="red elm 1",
                e6="yellow maple 3",
                f8="red oak 4",
                g1="brown birch 2",
            ),
            mark=["child:0"],
            task="Pick your best chance.",
            answers=["PlayWind.west.6"],
            replies=_RIVAL_PLAYS,
            then="After most hidden cards, that one would have brought you a leaf.",
        ),
        LessonStep(
            say="**The game ends when the bag is empty.** Then missions pay, and so do two "
            "bonuses: **5 for the most different colours**, and **5 for the most species**, "
            "which are the leaves' shapes. So a small leaf of a new kind can be worth a lot.",
            position=_LAST,
            mark=["bag"],
        ),
        LessonStep(
            say="A game starts with placing your child, before any leaf falls. It will soon "
            "run elsewhere, so any square will do.",
            task="Place your child.",
            answers=["PlaceChild.*"],
            then="That is the only time that you move it. The rest is wind.",
        ),
        LessonStep(
            say="Now with no help. It is the first turn, so no card blows before yours.",
            position=_yard(
                "d9 h2",
                "North 2, North 6, East 3, South 3, West 4",
                c4="orange maple 2",
                c6="yellow maple 3",
                h9="red oak 4",
                a1="red elm 1",
                j5="brown birch 2",
            ),
            task="Catch the most points.",
            answers=["PlayWind.north.6"],
            replies=_RIVAL_PLAYS,
            then="Two small leaves in a pile beat one big one.",
        ),
        LessonStep(
            say="One leaf is left in the bag, so the next catch ends the game.",
            position=_LAST,
            task="Win it.",
            answers=["PlayWind.south.6"],
            replies=_RIVAL_PLAYS,
            then="You win, and you know enough to play.",
        ),
    ],
)
