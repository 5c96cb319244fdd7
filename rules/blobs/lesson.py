"""The lesson, and the key to the board. The learner is A."""

from collections.abc import Callable

from rules.blobs.board import blobs_of
from rules.blobs.components import Blob, Form, Token
from rules.blobs.state import Phase, State
from rules.engine import Lesson, LessonStep, Square

KEY = {
    "blobite": "A blobite, with its owner's letter. It takes up to two steps.",
    "slug": "A slug is long, with eyes on stalks. It takes up to three steps, and pushes blobites.",
    "stunned": "A blobite that sees stars is stunned, and misses its next move.",
    "flower": "A flower. End your turn on it to eat it. Its petals show round a blob on top.",
    "grown": "Sparkles: this flower has just grown.",
    "asked": "A dark frame: the blob that you are asked about.",
    "choice": "A yellow square, with its name: you may choose it.",
    "trail": "A slime trail: the last move, or yours so far.",
    "push": "A red arrow: a slug pushed a blobite this way.",
    "meal": "Flying petals: a flower was just eaten here.",
    "score": "A player's card counts the flowers eaten. It is yellow on their turn.",
    "hat": "The hat holds two grey decoys, and each of the four flowers that is off the board.",
    "draw": "This turn's draw from the hat, with the dice that placed a flower. Or else the round.",
    "goal": "How many flowers win the game.",
}

_STAY, _SPLIT = "SplitSlug.False", "SplitSlug.True"
_DECOY = 0
"""The roll that draws the last thing in the hat, however much it holds."""


def _planet(
    own: str, rivals: str, flowers: str, eaten: tuple[int, int], drawn: Token | None = None
) -> Callable[[State], None]:
    """Two squares are a seat's blobites, and one is its slug. The last flower is the newest."""

    def arrange(state: State) -> None:
        state.blobs = [
            Blob(seat, Square.named(name), Form.BLOBITE if " " in names else Form.SLUG)
            for seat, names in enumerate((own, rivals))
            for name in names.split()
        ]
        state.flowers = [Square.named(name) for name in flowers.split()]
        state.eaten, state.round = list(eaten), 1 + max(eaten) * 4 // 3
        state.mover, state.drawn = 0, drawn
        if " " in own:
            state.phase, state.unmoved = Phase.MOVING_BLOBITES, blobs_of(0, state.blobs)
        else:
            state.phase, state.unmoved = Phase.SPLITTING, []

    return arrange


def _to(decision: str, name: str) -> str:
    square = Square.named(name)
    return f"{decision}.{square.x}.{square.y}"


def _blobites(names: str) -> str:
    return ", ".join(_to("MoveBlobite", name) for name in names.split())


def _shove(victim: str, landing: str) -> str:
    return f"{_to('MoveSlug', victim)}, {_to('PushBlobite', landing)}"


LESSON = Lesson(
    seats=2,
    difficulty=2,
    steps=[
        LessonStep(
            say="Nothing lives on Planet X but flowers and the blobs that eat them. You are A, "
            "with two small blobs called **blobites**. **Eat ten flowers first**, and you win.",
            position=_planet("b5 e2", "d8 h6", "a8 h1 f7 d3", (0, 0)),
            mark=["blobite:b5", "blobite:e2", "goal"],
        ),
        LessonStep(
            say="Each turn, both blobites take up to two steps, never diagonally. They may turn a "
            "corner, and they eat only where they stop. One of yours has moved already.",
            position=_planet("b5 e2", "d8 h6", "a8 h1 f7 d3", (0, 0)),
            moves=[_blobites("b7")],
            dice=[1, 7, 4],
            mark=["flower:d3"],
            task="Eat the flower with the other.",
            answers=[_blobites("d3")],
            then="One down, nine to go.",
        ),
        LessonStep(
            say="Two blobites can eat two flowers in a turn. You are asked about one and then the "
            "other, so plan both moves first.",
            position=_planet("a1 c1", "d8 h6", "a3 b2 f5 h2", (1, 1)),
            dice=[1, 5, 4],
            mark=["flower:a3", "flower:b2"],
            task="Eat the flowers on a3 and b2.",
            answers=[_blobites("a3 b2")],
            then="Only the corner blobite could reach a3, so it left b2 to its partner.",
        ),
        LessonStep(
            say="Eaten flowers go into a hat with two decoys. Each turn, one thing is drawn for "
            "you. A flower grows on a random square, and a decoy does nothing. So **spread out**, "
            "to be near the next one.",
            position=_planet("c3 f6", "b7 h2", "e1 g5", (3, 2), Token.FLOWER),
            mark=["hat", "grown"],
        ),
        LessonStep(
            say="A flower goes to whoever stops on it first. When you can reach two, see which one "
            "your rival can reach as well.",
            position=_planet("h1 d4", "f6 a8", "b4 f4", (4, 4), Token.DECOY),
            moves=[_blobites("g1")],
            dice=[_DECOY, _DECOY],
            mark=["flower:b4", "flower:f4"],
            task="Take the flower that will not wait.",
            answers=[_blobites("f4")],
            replies=[_blobites("f4"), _blobites("a8")],
            then="Your rival can reach no flower now, so b4 will wait.",
        ),
        LessonStep(
            say="If your blobites end the turn on one square, they merge into a **slug**. It eats "
            "only one flower a turn, but is faster and stronger.",
            position=_planet("b2 e3", "g7 h3", "c6 a8", (4, 4), Token.DECOY),
            moves=[_blobites("c3")],
            dice=[_DECOY],
            mark=["blobite:c3"],
            task="Merge your blobites.",
            answers=[_blobites("c3")],
            then="From your next turn, it moves as a slug.",
        ),
        LessonStep(
            say="A slug takes up to **three** steps. It begins each turn by saying whether it "
            "splits back into blobites.",
            position=_planet("c3", "g5 h1", "c6 a8", (4, 4)),
            dice=[_DECOY, _DECOY],
            mark=["flower:c6"],
            task="Eat the flower on c6.",
            answers=[f"{_STAY}, {_to('MoveSlug', 'c6')}"],
            then="A blobite would have fallen one step short.",
        ),
        LessonStep(
            say="A blobite cannot pass a rival, but a slug **pushes** blobites aside, and goes on "
            "if it has steps left. A flower has just grown under your rival.",
            position=_planet("c6", "f6 h2", "a1", (5, 5)),
            moves=[_STAY],
            dice=[1, 6, 6, _DECOY],
            mark=["flower:f6"],
            task="Push the blobite off, and steal its meal.",
            answers=[f"{_to('MoveSlug', 'f6')}, PushBlobite.*"],
            then="Never push a rival onto a flower: it would eat it.",
        ),
        LessonStep(
            say="Your rival's slug has pushed you. A pushed blobite is **stunned**, and misses its "
            "next move, but its partner is free. Nothing can push a slug.",
            position=_planet("c3 f3", "c6", "a8 h7", (6, 5), Token.DECOY),
            moves=[
                *map(_blobites, ("c3", "f3")),
                _STAY,
                _to("MoveSlug", "c3"),
                _to("PushBlobite", "d3"),
            ],
            dice=[_DECOY, _DECOY],
            mark=["stunned"],
            task="Keep the stunned one from being pushed again.",
            answers=[_blobites("d3")],
            then="Your new slug is safe, and moves as usual next turn.",
        ),
        LessonStep(
            say="Splitting costs nothing: both blobites move that turn, from the slug's square.",
            position=_planet("a8", "f5 h2", "a6 c8 e1", (6, 6)),
            dice=[_DECOY, _DECOY],
            mark=["flower:a6", "flower:c8"],
            task="Eat two flowers this turn.",
            answers=[f"{_SPLIT}, {_blobites(both)}" for both in ("a6 c8", "c8 a6")],
            then="Split to eat more, and merge to push.",
        ),
        LessonStep(
            say="Now with no help. Your rival has eaten nine.",
            position=_planet("b1", "h8 d2", "a3 e2", (8, 9)),
            moves=[_STAY],
            dice=[_DECOY, _DECOY],
            task="Keep them from the tenth.",
            answers=[_shove("d2", landing) for landing in ("c2", "d1", "d3")],
            replies=[_blobites("h8"), _blobites("e2")],
            then="Stunned, it cannot step onto the flower.",
        ),
        LessonStep(
            say="One more.",
            position=_planet("h1", "h3 b6", "h4 c4", (9, 9)),
            dice=[_DECOY, _DECOY],
            task="Win the game.",
            answers=[
                f"{_STAY}, {_shove('h3', 'h4')}, {_to('MoveSlug', 'h4')}, PushBlobite.*",
                *(
                    f"{_STAY}, {_shove('h3', landing)}, {_to('MoveSlug', 'h4')}"
                    for landing in ("g3", "h2")
                ),
            ],
            then="Ten flowers win. You know enough to play.",
        ),
    ],
)
