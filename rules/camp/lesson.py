"""The lesson. The learner is B, since only a later seat chooses where to start."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from rules.camp.board import Board
from rules.camp.components import HEXES_EACH, Cell
from rules.camp.state import State, Step
from rules.engine import Lesson, LessonStep

_RIVAL, _LEARNER = 0, 1
_OWNERS = {"A": _RIVAL, "B": _LEARNER}

# Each shape gives the cells of its hexes, in order of number. A choice's key ends in its cell.
_CHAIN = (0, 0), (1, 0), (2, -1), (3, -1), (4, -2)
_FORK = (0, 0), (1, 0), (2, -1), (3, -1), (1, 1)
_BOW = (0, 0), (1, -1), (1, 0), (2, 0), (1, 1)
_HOOK = (-1, 1), (0, 0), (1, 0), (2, 0), (1, 1), (2, 1)


def _dish(
    shape: Sequence[tuple[int, int]],
    phages: str,
    *,
    taken: int = 0,
    lost: int = 0,
    step: Step = Step.CHOOSE_ACTION,
) -> Callable[[State], None]:
    """`phages` has a letter or a dot for each hex. The rival's spare is the first to be laid."""

    def arrange(state: State) -> None:
        board = Board.bare(2)
        for cell, letter in zip(map(Cell._make, shape), phages, strict=False):
            board = board.with_hex(_RIVAL, cell)
            if letter in _OWNERS:
                board = board.with_phage(_OWNERS[letter], cell)
        spares = 2 * HEXES_EACH - len(phages)
        captives = (_LEARNER,) * lost, (_RIVAL,) * taken
        state.board = replace(board, spare_hexes=(spares // 2, min(spares, 1)), captives=captives)
        state.seat, state.step, state.last_changes = _LEARNER, step, ()
        state.round = 3 + 3 * (taken + lost)

    return arrange


def _any_of(start: str, cells: str) -> list[str]:
    return [f"{start}.{cell}" for cell in cells.split()]


_PLACE, _MOVE = "ChooseAction.place_phage", "ChooseAction.pick_phage"
_LAY, _LIFT = "ChooseAction.lay_hex", "ChooseAction.pick_hex"

LESSON = Lesson(
    seats=2,
    learner=_LEARNER,
    difficulty=8,
    steps=[
        LessonStep(
            say="You are B, a slime mould. Your cells, called **phages**, live on wooden hexes, "
            "and each one there scores 1. The game stops when anyone dies out, and **the higher "
            "score wins**.",
            position=_dish(_CHAIN, "AA..B"),
            mark=["phage:5", "score:1"],
        ),
        LessonStep(
            say="Each turn you add or move one phage or one hex. You have four phages in all, and "
            "three wait in your supply. A new one goes on an empty hex beside yours.",
            position=_dish(_CHAIN, "AA..B"),
            mark=["supply:1", "hex:4"],
            task="Place a phage.",
            answers=[_PLACE],
            then="Two phages on the board: 2 points.",
        ),
        LessonStep(
            say="Phages that touch make a **chain**, whoever owns them. If one of yours is in it, "
            "you may place beside any part of it. The three ringed phages are a chain.",
            position=_dish(_FORK, "AAB.."),
            mark=["phage"],
            task="Place a phage that does not touch your own.",
            answers=[f"{_PLACE}, PlacePhage.1.1"],
            then="Your rival may use a shared chain too. Now look at the phage on hex 2.",
        ),
        LessonStep(
            say="A phage that touches **three** others, of any colour, is crowded. After adding or "
            "moving, you may **capture** one crowded rival. Each captive scores you 2.",
            position=_dish(_FORK, "AAB.."),
            moves=[_PLACE, "PlacePhage.1.1"],
            mark=["phage:2"],
            task="Capture it.",
            answers=["FollowUp.capture.*"],
            then="Two phages and a captive: you lead by 4 to 1.",
        ),
        LessonStep(
            say="Your own phages crowd you too. Yours on hex 3 touches three, so your rival could "
            "capture it. A phage can move one step, to an empty hex.",
            position=_dish(_BOW, "B.BAA"),
            mark=["phage:3"],
            task="Move a phage, so that none of yours is crowded.",
            answers=[f"{_MOVE}, PickPhage.1.0"],
            then="Each of yours now touches only one.",
        ),
        LessonStep(
            say="Room is scarce: each player has just one spare hex. Lay it on a lettered space, "
            "and anyone who can reach it may use it.",
            position=_dish(_CHAIN, "AA.BB"),
            mark=["supply:1"],
            task="Lay yours beside your phages, and not beside your rival's.",
            answers=_any_of(f"{_LAY}, LayHex", "3.-2 4.-3 5.-3 5.-2 4.-1 3.0"),
            then="Your rival cannot place there until your chains join.",
        ),
        LessonStep(
            say="Your rival threatens to place on hex 5, crowd your phage on hex 2, and capture "
            "it. But you may **move an empty hex**, if the board stays in one piece.",
            position=_dish(_FORK, "ABAB."),
            mark=["phage:2"],
            task="Move hex 5 away from that phage.",
            answers=_any_of(f"{_LIFT}, MoveHex", "-1.0 -1.1 0.-1 2.-2 3.-2 4.-2 4.-1 3.0"),
            replies=[_PLACE, "FollowUp.capture.1.0"],
            then="Only two hexes touch your phage now, which is too few for a crowd.",
        ),
        LessonStep(
            say="The game ends after round 40, or when a player dies out, or **collapses**: with "
            "no phage on the board, or with three of their four captive. Your rival has one on the "
            "board.",
            position=_dish(_FORK, "BAB.."),
            mark=["phage:2"],
            task="Crowd it and capture it.",
            answers=[f"{_PLACE}, PlacePhage.1.1, FollowUp.capture.*"],
            then="Three phages and a captive win by 5 to 0.",
        ),
        LessonStep(
            say="Instead of capturing, you may **fruit**: your phage swallows two that touch it, "
            "at least one of them yours. The three become a **colony**.",
            position=_dish(_CHAIN, "A.B.."),
            mark=["hex:2"],
            task="Place on hex 2, then fruit to swallow your rival's last phage.",
            answers=[f"{_PLACE}, PlacePhage.1.0, FollowUp.fruit.*"],
            then="A phage in a colony scores nothing, but is still on the board until the colony "
            "bursts.",
        ),
        LessonStep(
            say="With no free phage, your rival could only move a hex. Now the colony bursts: one "
            "of your phages, the **spore**, lands on any empty hex. The other two go back to their "
            "owners' supplies.",
            position=_dish(_CHAIN, "A.B.."),
            moves=[_PLACE, "PlacePhage.1.0", "FollowUp.fruit.1.0", "PickHex.4.-2", "MoveHex.3.0"],
            mark=["colony"],
            task="Land the spore, and leave your rival with nothing.",
            answers=["PlaceSpore.*"],
            then="The spore scores 1, and 1 to 0 is a win.",
        ),
        LessonStep(
            say="**Count before you fruit**, since a player who collapses can still win. Here you "
            "could swallow the last phage again, but your rival holds a captive.",
            position=_dish(_CHAIN, "ABB..", lost=1, step=Step.FOLLOW_UP),
            mark=["captives:0"],
            task="Fruit only if your spore's 1 point would win.",
            answers=["FollowUp.None"],
            then="You would have lost by 1 to 2. Fruiting always costs points, so have a reason.",
        ),
        LessonStep(
            say="A game begins with each player laying two hexes and one phage. Start too near, "
            "and yours will be swallowed. You have laid hex 3, leading away from your rival.",
            moves=["LayStartingHex.2.0"],
            mark=["hex:3"],
            task="Lay the next, and start with two empty hexes between the phages.",
            answers=[
                f"LayStartingHex.{cell}, PlaceStartingPhage.{cell}"
                for cell in ("3.-1", "3.0", "2.1")
            ],
            then="With two players, any nearer start lets your rival force a win.",
        ),
        LessonStep(
            say="Now with no help.",
            position=_dish(_CHAIN, "AA.B."),
            task="Make sure that you still have a free phage after your rival's turn.",
            answers=[
                f"{_PLACE}, PlacePhage.4.-2",
                f"{_PLACE}, PlacePhage.2.-1",
                f"{_MOVE}, MovePhage.4.-2",
            ],
            replies=[_PLACE, "FollowUp.fruit.2.-1"],
            then="That leaves you a phage in play. A lone one is easily swallowed, so keep two, "
            "or keep your distance.",
        ),
        LessonStep(
            say="One more.",
            position=_dish(_HOOK, "BAAB.B", taken=2, lost=1),
            task="Win the game.",
            answers=[f"{_MOVE}, PickPhage.2.1, FollowUp.capture.*"],
            then="A third capture ends the game. You know enough to play.",
        ),
    ],
)
