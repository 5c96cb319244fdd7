"""The start of the game, and the question that each step asks."""

from rules.camp import actions, follow_up, setting_up
from rules.camp.board import Board
from rules.camp.state import State, Step
from rules.engine import AnyDecision, Dealer, Picks

_QUESTIONS: dict[Step, type[AnyDecision]] = {
    Step.LAY_STARTING_HEX: setting_up.LayStartingHex,
    Step.PLACE_STARTING_PHAGE: setting_up.PlaceStartingPhage,
    Step.CHOOSE_ACTION: actions.ChooseAction,
    Step.PLACE_PHAGE: actions.PlacePhage,
    Step.PICK_PHAGE: actions.PickPhage,
    Step.MOVE_PHAGE: actions.MovePhage,
    Step.LAY_HEX: actions.LayHex,
    Step.PICK_HEX: actions.PickHex,
    Step.MOVE_HEX: actions.MoveHex,
    Step.PLACE_SPORE: actions.PlaceSpore,
    Step.FOLLOW_UP: follow_up.FollowUp,
    Step.PICK_PARTNERS: follow_up.PickPartners,
}


def start(seats: int, options: Picks, dealer: Dealer) -> State:
    return State(Board.bare(seats))


def decisions(state: State) -> list[AnyDecision]:
    return [] if state.ending else [_QUESTIONS[state.step](state.seat)]
