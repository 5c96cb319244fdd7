"""After the main action: fruit, capture, or neither."""

from rules.camp import events
from rules.camp.board import Board, Pair
from rules.camp.components import CAPTIVE_POINTS, Cell
from rules.camp.state import Change, State, Step, picked
from rules.camp.turn import Deed, Option, Question, change, end_turn, options
from rules.camp.words import aftermath, exposure, hexes_named, sentences
from rules.engine import Dealer, Label, Seat, listed, who


class FollowUp(Question[Option | None], frozen=True):
    """The choice None ends the turn."""

    prompt = "fruit, capture or pass"
    lesson = (
        "You may capture a rival's phage that touches three others, or fruit: "
        "gather three phages into a colony, which scores nothing and bursts on your next turn."
    )

    def question(self, view: State) -> str:
        deeds = {deed.lower() for deed, _ in options(view.board, self.seat, view.round, view.spore)}
        return f"**Do you {listed(sorted(deeds), 'or')} before your turn ends?**"

    def choices(self, state: State) -> list[Option | None]:
        return [*options(state.board, self.seat, state.round, state.spore), None]

    def label(self, view: State, choice: Option | None) -> Label:
        if choice is None:
            return Label("End turn", exposure(view.board, self.seat))
        board, (deed, phage) = view.board, choice
        if deed is Deed.CAPTURE:
            detail = _capture_detail(board.with_capture(self.seat, phage), self.seat)
        else:
            detail = _fruit_detail(board, phage, board.partners(phage, view.spore))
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
        "yours. They stop scoring now, and go back to their supplies on your next turn."
    )

    def question(self, view: State) -> str:
        return f"**Which two phages join the colony on hex {view.board.hexes[picked(view)]}?**"

    def choices(self, state: State) -> list[Pair]:
        return state.board.partners(picked(state), state.spore)

    def label(self, view: State, choice: Pair) -> Label:
        detail = _cost(view.board, picked(view), choice)
        hexes = hexes_named(view.board, choice)
        return Label(f"Hexes {hexes}", detail, move=f"with the phages on {hexes}")

    def apply(self, state: State, choice: Pair, dealer: Dealer) -> None:
        board, phage = state.board, picked(state)
        change(state, board.with_colony(phage, choice), Change(phage, choice))
        partners = tuple((board.phages[cell], board.hexes[cell]) for cell in choice)
        owners = dict.fromkeys(state.board.colonies[self.seat].members)
        scores = tuple((each, board.score(each), state.board.score(each)) for each in owners)
        dealer.announce(events.Fruited(self.seat, board.hexes[phage], partners, scores))
        end_turn(state, dealer)


def _capture_detail(after: Board, seat: Seat) -> str:
    gain = f"{CAPTIVE_POINTS} points for {who(after.captives[seat][-1])}'s phage"
    return sentences("" if after.collapsed() else gain, aftermath(after, seat))


def _fruit_detail(board: Board, phage: Cell, pairs: list[Pair]) -> str:
    near = hexes_named(board, [cell for pair in pairs for cell in pair])
    if len(pairs) == 1:
        return f"Draws in the phages on {near}. {_cost(board, phage, pairs[0])}"
    seat = board.phages[phage]
    costs = {board.score(seat) - board.with_colony(phage, pair).score(seat) for pair in pairs}
    return (
        f"Draws in two of the phages on {near}. It costs you {listed(sorted(costs), 'or')} points"
    )


def _cost(board: Board, phage: Cell, pair: Pair) -> str:
    seat, after = board.phages[phage], board.with_colony(phage, pair)
    own = f"It costs you {board.score(seat) - after.score(seat)} points"
    rival = next((board.phages[cell] for cell in pair if board.phages[cell] != seat), None)
    if rival is None:
        return own
    if after.is_swallowed(rival):
        return f"{own}, and dooms {who(rival)} to collapse"
    return f"{own}, and {who(rival)} 1"
