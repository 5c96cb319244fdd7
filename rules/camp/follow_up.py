"""After the main action: fruit, capture, or neither."""

from rules.camp import events
from rules.camp.board import Board, Pair
from rules.camp.components import CAPTIVE_POINTS
from rules.camp.state import Change, State, Step, View, picked
from rules.camp.turn import Deed, Option, Question, change, end_turn, options
from rules.camp.words import hexes_named
from rules.engine import Dealer, Label, Seat, who


class FollowUp(Question[Option | None], frozen=True):
    """The choice None ends the turn."""

    prompt = "fruit, capture or pass"
    lesson = (
        "You may capture a rival's phage that touches three others, or fruit: "
        "pull two neighbours onto one of your phages, of which only one comes back."
    )

    def question(self, view: View) -> str:
        return "**Do you capture or fruit before your turn ends?**"

    def choices(self, state: State) -> list[Option | None]:
        return [*options(state.board, self.seat, state.round, state.spore), None]

    def label(self, view: View, choice: Option | None) -> Label:
        if choice is None:
            return Label("End turn")
        board, (deed, phage) = view.board, choice
        if deed is Deed.CAPTURE:
            detail = _capture_detail(board.with_capture(self.seat, phage), self.seat)
        else:
            pairs = board.partners(phage, view.spore)
            near = hexes_named(board, [cell for pair in pairs for cell in pair])
            phages = "two of the phages" if len(pairs) > 1 else "the phages"
            detail = f"draws in {phages} on {near}"
        return Label(f"{deed} on hex {board.hexes[phage]}", detail, group=deed)

    def apply(self, state: State, choice: Option | None, dealer: Dealer) -> None:
        match choice:
            case Option(Deed.FRUIT, phage):
                state.picked, state.step = phage, Step.PICK_PARTNERS
            case Option(Deed.CAPTURE, phage):
                board = state.board
                owner, crowd = board.phages[phage], len(board.phages_beside(phage))
                change(state, board.with_capture(self.seat, phage), Change(phage, captured=owner))
                dealer.announce(events.Captured(self.seat, owner, board.hexes[phage], crowd))
                end_turn(state, dealer)
            case None:
                end_turn(state, dealer)


class PickPartners(Question[Pair], frozen=True):
    prompt = "pick two phages to fruit with"
    lesson = (
        "Two neighbours join the colony, at least one of them "
        "yours. Both leave the board next turn."
    )

    def question(self, view: View) -> str:
        return f"**Which two phages join the colony on hex {view.board.hexes[picked(view)]}?**"

    def choices(self, state: State) -> list[Pair]:
        return state.board.partners(picked(state), state.spore)

    def label(self, view: View, choice: Pair) -> Label:
        rivals = {view.board.phages[cell] for cell in choice} - {self.seat}
        detail = f"yours and {who(min(rivals))}'s" if rivals else "both yours"
        hexes = hexes_named(view.board, choice)
        return Label(f"Hexes {hexes}", detail, move=f"with the phages on {hexes}")

    def apply(self, state: State, choice: Pair, dealer: Dealer) -> None:
        board, phage = state.board, picked(state)
        change(state, board.with_colony(phage, choice), Change(phage, choice))
        partners = tuple((board.phages[cell], board.hexes[cell]) for cell in choice)
        dealer.announce(events.Fruited(self.seat, board.hexes[phage], partners))
        end_turn(state, dealer)


def _capture_detail(after: Board, seat: Seat) -> str:
    if not after.collapsed():
        return f"{CAPTIVE_POINTS} points for {who(after.captives[seat][-1])}'s phage"
    best_rival = max(after.score(each) for each in range(after.seats) if each != seat)
    return f"ends the game, with {after.score(seat)} for you and {best_rival} for your best rival"
