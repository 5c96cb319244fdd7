"""The question that each step asks."""

from rules.camp import follow_up, main_action, setup
from rules.camp.state import State, Step
from rules.engine import AnyDecision

_QUESTIONS: dict[Step, type[AnyDecision]] = {
    Step.LAY_STARTING_HEX: setup.LayStartingHex,
    Step.PLACE_STARTING_PHAGE: setup.PlaceStartingPhage,
    Step.CHOOSE_ACTION: main_action.ChooseAction,
    Step.PLACE_PHAGE: main_action.PlacePhage,
    Step.PICK_PHAGE: main_action.PickPhage,
    Step.MOVE_PHAGE: main_action.MovePhage,
    Step.LAY_HEX: main_action.LayHex,
    Step.PICK_HEX: main_action.PickHex,
    Step.MOVE_HEX: main_action.MoveHex,
    Step.PLACE_SPORE: main_action.PlaceSpore,
    Step.FOLLOW_UP: follow_up.FollowUp,
    Step.PICK_PARTNERS: follow_up.PickPartners,
}


def decisions(state: State) -> list[AnyDecision]:
    return [] if state.ending else [_QUESTIONS[state.step](state.seat)]
