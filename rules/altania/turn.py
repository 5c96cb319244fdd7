"""The order of play: everything that happens between one decision and the next."""

from rules.altania import aliens, city, combat, events, mining_and_repair
from rules.altania.components import ALIEN_TURN_LIMIT
from rules.altania.state import Ending, Phase, State, Turn
from rules.altania.units import ALIENS
from rules.engine import Dealer


def advance(state: State, dealer: Dealer) -> None:
    while not state.ending and not _awaits_answer(state):
        if state.battle:
            combat.carry_on(state, dealer)
        elif state.turn.phase is Phase.MOVEMENT:
            _end_movement(state, dealer)
        elif squares := city.contested(state):
            combat.begin(state, squares[0], dealer)
        elif state.turn.side == ALIENS:
            end(state, dealer)
        else:
            state.turn.phase = Phase.PURCHASE


def end(state: State, dealer: Dealer) -> None:
    if state.turn.side == ALIENS and state.turn.phase is not Phase.LANDING:
        state.alien_turns += 1
    if state.alien_turns == ALIEN_TURN_LIMIT:
        state.ending = Ending.ALIEN_TURN_LIMIT
    elif cause := aliens.cause_to_land(state):
        aliens.land(state, cause, dealer)
    else:
        begin(state, dealer)


def begin(state: State, dealer: Dealer) -> None:
    if not state.to_play:
        state.round += 1
        state.to_play = [*state.bases, ALIENS] if state.landing else [*state.bases]
        dealer.announce(events.RoundBegan(state.round))
    side = state.to_play.pop(0)
    state.turn = Turn(side, Phase.MOVEMENT, tuple(unit.id for unit in city.units_of(state, side)))
    if side != ALIENS:
        mining_and_repair.mine(state, side, dealer)
        mining_and_repair.repair(state, side, dealer)


def _awaits_answer(state: State) -> bool:
    if state.battle:
        return combat.asked(state) is not None
    match state.turn.phase:
        case Phase.MOVEMENT:
            return any(city.movable(state))
        case Phase.COMBAT:
            led = state.turn.side != ALIENS or state.commander is not None
            return led and len(city.contested(state)) > 1
        case phase:
            return phase is Phase.PURCHASE


def _end_movement(state: State, dealer: Dealer) -> None:
    side = state.turn.side
    for square in dict.fromkeys(unit.square for unit in city.units_of(state, side)):
        city.join(state, city.units_at(state, side, square), dealer)
    state.turn.phase, state.turn.unmoved = Phase.COMBAT, ()
