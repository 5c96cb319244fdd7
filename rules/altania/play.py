"""Which question is being asked."""

from rules.altania import combat
from rules.altania.combat_decisions import Brace, Engage, HoldGround, PickBattle, PressOn, TakeHit
from rules.altania.defence_plan import Defend
from rules.altania.movement_decisions import MoveAlien, MoveUnit, PickAlien, PickUnit, RunAlgorithm
from rules.altania.purchase_decisions import Purchase
from rules.altania.state import Battle, Phase, State, Step
from rules.altania.units import ALIENS
from rules.engine import AnyDecision, Seat

_BATTLE_QUESTIONS: dict[Step, type[AnyDecision]] = {
    Step.ENGAGE: Engage,
    Step.BRACE: Brace,
    Step.ATTACKER_MAY_RETREAT: PressOn,
    Step.DEFENDER_MAY_RETREAT: HoldGround,
}


def decisions(state: State) -> list[AnyDecision]:
    if state.ending:
        return []
    if battle := state.battle:
        seat = combat.asked(state)
        assert seat is not None, "a battle rests only where someone must answer"
        return [_battle_question(state, battle, seat)]
    return [_alien_question(state) if state.turn.side == ALIENS else _human_question(state)]


def _battle_question(state: State, battle: Battle, seat: Seat) -> AnyDecision:
    """A defender's plan comes before the first question that it could answer."""
    question = _BATTLE_QUESTIONS[battle.step](seat) if battle.struck is None else TakeHit(seat)
    plans = seat == battle.defender and combat.needs_plan(state) and not question.forced(state)
    return Defend(seat) if plans else question


def _human_question(state: State) -> AnyDecision:
    seat = state.turn.side
    match state.turn.phase:
        case Phase.MOVEMENT:
            return PickUnit(seat) if state.turn.chosen is None else MoveUnit(seat)
        case Phase.COMBAT:
            return PickBattle(seat)
        case _:
            return Purchase(seat)


def _alien_question(state: State) -> AnyDecision:
    seat = state.commander
    if seat is None:
        return RunAlgorithm(state.fallen[-1] if state.fallen else 0)
    if state.turn.phase is Phase.COMBAT:
        return PickBattle(seat)
    return PickAlien(seat) if state.turn.chosen is None else MoveAlien(seat)
