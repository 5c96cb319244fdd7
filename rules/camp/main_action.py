"""The main action: add or move a phage or a hex, or release a colony's spore."""

from collections.abc import Iterator
from itertools import islice
from typing import ClassVar

from rules.camp import events
from rules.camp.board import Board
from rules.camp.components import LETTERS, Cell, around
from rules.camp.state import Change, State, Step, picked
from rules.camp.turn import Question, actions, change, offer_follow_up
from rules.camp.words import aftermath, exposure, hexes_named, sentences
from rules.engine import Dealer, Label, Seat, listed


class HexQuestion(Question[Cell], frozen=True):
    phrase: ClassVar[str]
    """What comes before the hex in a confirmation, which may begin with this step."""

    def label(self, view: State, choice: Cell) -> Label:
        number = view.board.hexes[choice]
        after = self.result(view, choice)
        detail = aftermath(after, self.seat) if after else ""
        return Label(f"Hex {number}", detail, move=f"{self.phrase} hex {number}")

    def result(self, view: State, choice: Cell) -> Board | None:
        """The board that this choice leaves, if it settles the main action."""
        return None


class SpaceQuestion(Question[Cell], frozen=True):
    phrase: ClassVar[str]
    """What comes before the space in a confirmation, which may begin with this step."""

    def label(self, view: State, choice: Cell) -> Label:
        name = view.board.rim[choice]
        lap = name[1:]
        group = f"Spaces {LETTERS[0]}{lap} to {LETTERS[-1]}{lap}"
        near = f"beside hex {listed(_beside(view.board, choice, lifted=view.picked))}"
        return Label(
            f"Space {name}",
            exposure(view.board, self.seat),
            group,
            move=f"{self.phrase} space {name}, {near}",
        )


class ChooseAction(Question[Step], frozen=True):
    prompt = "add or move a phage or a hex"
    lesson = (
        "Phages are your stones, and each on the board scores 1. "
        "Spread them, but a phage that touches three others can be captured for 2."
    )

    def question(self, view: State) -> str:
        if why := _only_hexes(view.board, self.seat):
            return f"{why}**Which do you do?**"
        return "**Do you add or move a phage (a stone), or a hex?**"

    def choices(self, state: State) -> list[Step]:
        return list(actions(state.board, self.seat))

    def forced(self, state: State) -> bool:
        return _only_one(actions(state.board, self.seat))

    def label(self, view: State, choice: Step) -> Label:
        board = view.board
        match choice:
            case Step.PLACE_PHAGE:
                cells = board.placements(self.seat)
                afters = [board.with_phage(self.seat, cell) for cell in cells]
                return Label(
                    "Place a phage", self._detail(f"Scores 1 on {_any_of(board, cells)}", afters)
                )
            case Step.PICK_PHAGE:
                phages = board.movable_phages(self.seat)
                steps = [(phage, cell) for phage in phages for cell in board.steps(phage)]
                reach = f"One step, to {_any_of(board, [cell for _, cell in steps])}"
                afters = [board.with_phage_moved(*step) for step in steps]
                return Label("Move a phage", self._detail(reach, afters))
            case Step.LAY_HEX:
                return Label("Lay a hex", "Your spare one, on any lettered space")
            case _:
                return Label("Move a hex", f"Lift {_any_of(board, board.movable_hexes())}")

    def apply(self, state: State, choice: Step, dealer: Dealer) -> None:
        state.step = choice

    def _detail(self, reach: str, afters: list[Board]) -> str:
        """With only one way to do it, no question follows to say what it leaves."""
        return sentences(reach, exposure(afters[0], self.seat)) if len(afters) == 1 else reach


class PlacePhage(HexQuestion, frozen=True):
    prompt = "place a phage"
    phrase = "New phage on"
    lesson = (
        "A new phage must touch one of yours, or a chain of "
        "anyone's phages that includes one of yours."
    )

    def question(self, view: State) -> str:
        return "**Where does the new phage go?**"

    def choices(self, state: State) -> list[Cell]:
        return state.board.placements(self.seat)

    def result(self, view: State, choice: Cell) -> Board:
        return view.board.with_phage(self.seat, choice)

    def apply(self, state: State, choice: Cell, dealer: Dealer) -> None:
        place_phage(state, choice, dealer)
        offer_follow_up(state, dealer)


class PickPhage(HexQuestion, frozen=True):
    prompt = "move a phage"
    lesson = (
        "A phage moves one step, to an empty hex. Pick it by the number of the hex that it is on."
    )
    phrase = "Step from"

    def question(self, view: State) -> str:
        return "**Which phage moves?**"

    def choices(self, state: State) -> list[Cell]:
        return state.board.movable_phages(self.seat)

    def result(self, view: State, choice: Cell) -> Board | None:
        step, *others = view.board.steps(choice)
        return None if others else view.board.with_phage_moved(choice, step)

    def apply(self, state: State, choice: Cell, dealer: Dealer) -> None:
        state.picked, state.step = choice, Step.MOVE_PHAGE


class MovePhage(HexQuestion, frozen=True):
    prompt = "move a phage"
    lesson = "Step away from a crowd to avoid capture, or up to a rival's phage to crowd it."
    phrase = "Step to"

    def question(self, view: State) -> str:
        return f"**Where does your phage on hex {view.board.hexes[picked(view)]} go?**"

    def choices(self, state: State) -> list[Cell]:
        return state.board.steps(picked(state))

    def result(self, view: State, choice: Cell) -> Board:
        return view.board.with_phage_moved(picked(view), choice)

    def apply(self, state: State, choice: Cell, dealer: Dealer) -> None:
        board, source = state.board, picked(state)
        change(state, board.with_phage_moved(source, choice), Change(choice, (source,)))
        dealer.announce(events.PhageMoved(self.seat, board.hexes[source], board.hexes[choice]))
        offer_follow_up(state, dealer)


class LayHex(SpaceQuestion, frozen=True):
    prompt = "lay your spare hex"
    phrase = "Spare hex on"
    lesson = (
        "The letters around the board are the spaces where a hex can go. Anyone may then use it."
    )

    def question(self, view: State) -> str:
        why = _only_hexes(view.board, self.seat)
        return f"{why}**On which lettered space does your spare hex go?**"

    def choices(self, state: State) -> list[Cell]:
        return list(state.board.rim)

    def apply(self, state: State, choice: Cell, dealer: Dealer) -> None:
        lay_hex(state, choice, dealer)
        offer_follow_up(state, dealer)


class PickHex(HexQuestion, frozen=True):
    prompt = "move a hex"
    lesson = (
        "You may lift any empty hex that leaves the board in one "
        "piece, such as one that a rival needs."
    )
    phrase = "Lift"

    def question(self, view: State) -> str:
        return f"{_only_hexes(view.board, self.seat)}**Which empty hex do you lift?**"

    def choices(self, state: State) -> list[Cell]:
        return state.board.movable_hexes()

    def forced(self, state: State) -> bool:
        return _only_one(cell for cell in state.board.empty_hexes() if state.board.can_lift(cell))

    def apply(self, state: State, choice: Cell, dealer: Dealer) -> None:
        state.picked, state.step = choice, Step.MOVE_HEX


class MoveHex(SpaceQuestion, frozen=True):
    prompt = "move a hex"
    phrase = "Put the lifted hex on"
    lesson = (
        "The lifted hex goes on a lettered space. Beside your own "
        "phages it gives them room to grow."
    )

    def question(self, view: State) -> str:
        why, number = _only_hexes(view.board, self.seat), view.board.hexes[picked(view)]
        return f"{why}**On which lettered space does hex {number} go?**"

    def choices(self, state: State) -> list[Cell]:
        return state.board.landings(picked(state))

    def forced(self, state: State) -> bool:
        """Any board has several spaces around it."""
        return False

    def apply(self, state: State, choice: Cell, dealer: Dealer) -> None:
        source = picked(state)
        board = state.board.with_hex_moved(source, choice)
        change(state, board, Change(choice, (source,)))
        dealer.announce(events.HexMoved(self.seat, board.hexes[choice], _beside(board, choice)))
        offer_follow_up(state, dealer)


class PlaceSpore(HexQuestion, frozen=True):
    prompt = "place your colony's spore"
    lesson = (
        "Your colony bursts: one phage, the spore, lands on any empty hex, "
        "and the other two go back to their owners' supplies."
    )
    phrase = "Land the spore on"

    def question(self, view: State) -> str:
        number = view.board.hexes[view.board.colonies[self.seat].cell]
        return f"Your colony on hex {number} bursts. **Where does its spore land?**"

    def choices(self, state: State) -> list[Cell]:
        return state.board.spore_sites(self.seat)

    def result(self, view: State, choice: Cell) -> Board:
        return view.board.with_spore(self.seat, choice)

    def apply(self, state: State, choice: Cell, dealer: Dealer) -> None:
        board = state.board
        source, members = board.colonies[self.seat]
        came_from = () if source == choice else (source,)
        change(state, board.with_spore(self.seat, choice), Change(choice, came_from))
        state.spore = choice
        rival = next((owner for owner in members if owner != self.seat), None)
        dealer.announce(
            events.SporePlaced(self.seat, board.hexes[source], board.hexes[choice], rival)
        )
        offer_follow_up(state, dealer)


def place_phage(state: State, cell: Cell, dealer: Dealer) -> None:
    change(state, state.board.with_phage(state.seat, cell), Change(cell))
    dealer.announce(events.PhagePlaced(state.seat, state.board.hexes[cell]))


def lay_hex(state: State, space: Cell, dealer: Dealer) -> None:
    board = state.board.with_hex(state.seat, space)
    change(state, board, Change(space))
    dealer.announce(events.HexLaid(state.seat, board.hexes[space], _beside(board, space)))


def _only_hexes(board: Board, seat: Seat) -> str:
    """Begins each question of the main action, since any of them may be the first one asked."""
    if board.placements(seat) or board.movable_phages(seat):
        return ""
    why = "to place or move" if board.phages_of(seat) else "outside a colony"
    verbs = {Step.LAY_HEX: "lay", Step.PICK_HEX: "move"}
    left = listed((verbs[action] for action in actions(board, seat)), "or")
    return f"With no phage {why}, you can only {left} a hex. "


def _beside(board: Board, cell: Cell, lifted: Cell | None = None) -> tuple[int, ...]:
    near = [each for each in around(cell) if each in board.hexes and each != lifted]
    return tuple(sorted([board.hexes[each] for each in near]))


def _only_one(choices: Iterator[object]) -> bool:
    return len(list(islice(choices, 2))) == 1


def _any_of(board: Board, cells: list[Cell]) -> str:
    return f"hex {hexes_named(board, cells, 'or')}"
