"""What a player decides in a turn: which field rotates, what is lost, and where to pollinate."""

from typing import TypeVar

from rules.engine import AnyDecision, Dealer, Decision, Label, listed
from rules.fruitflies import events, labels
from rules.fruitflies.components import (
    ATTACK_DIE,
    ATTACK_WINS,
    Field,
    Fruit,
)
from rules.fruitflies.orchard import Target
from rules.fruitflies.state import Deed, State, Step, as_offered, downwind
from rules.fruitflies.turn import change_orchard, destroy, end_turn, leave_mark, rotate_and_roll


def decisions(state: State) -> list[AnyDecision]:
    return [] if state.victory else [_ASKED_AT[state.step](state.turn)]


_Choice = TypeVar("_Choice", bound=Target | None)


class _PickSpace(Decision[State, State, _Choice], frozen=True):
    def key(self, choice: _Choice) -> str:
        """A target with no slot is spelled without one."""
        slotless = isinstance(choice, Target) and choice.slot is None
        key = super().key(choice)
        return key.removesuffix(".None") if slotless else key


class Rotate(Decision[State, State, Field], frozen=True):
    """Only a seat's first turn offers a choice."""

    prompt = "pick a field to rotate"
    lesson = (
        "Get one kind of your fruit into all four fields to win. Each turn begins with one of "
        "your fields moving a space clockwise."
    )

    def question(self, view: State) -> str:
        return "**Which field do you rotate first?** Your two fields take turns from then on."

    def choices(self, state: State) -> list[Field]:
        return [
            each for each in state.orchard.home(self.seat) if state.due[self.seat] in (None, each)
        ]

    def forced(self, state: State) -> bool:
        return state.due[self.seat] is not None

    def label(self, view: State, choice: Field) -> Label:
        return labels.rotating(view, choice)

    def apply(self, state: State, choice: Field, dealer: Dealer) -> None:
        state.due[self.seat], state.wind = choice, None
        state.marks = [mark for mark in state.marks if mark.seat != self.seat]
        if state.orchard.is_full(choice):
            state.step = Step.MAKE_ROOM
        else:
            rotate_and_roll(state, choice, dealer)


class MakeRoom(_PickSpace[Target], frozen=True):
    prompt = "make room in a full field"
    lesson = "A field needs a gap to rotate. The gap that you make moves a space clockwise with it."

    def question(self, view: State) -> str:
        field = view.due[self.seat]
        assert field is not None
        if self.seat not in map(view.orchard.grower, view.orchard.growing(field)):
            return f"{field} must rotate, but it is full of invaders. **Which do you destroy?**"
        return f"{field} must rotate, but it is full. **Which of your fruit do you destroy?**"

    def choices(self, state: State) -> list[Target]:
        field = state.due[self.seat]
        assert field is not None
        return as_offered(state, state.orchard.crowded_out(field))

    def forced(self, state: State) -> bool:
        return len(self.choices(state)) == 1

    def label(self, view: State, choice: Target) -> Label:
        return labels.losing(view, choice)

    def apply(self, state: State, choice: Target, dealer: Dealer) -> None:
        dealer.announce(events.CrowdedOut(self.seat, choice))
        destroy(state, choice)
        if not state.victory:
            rotate_and_roll(state, choice.field, dealer)


class Tornado(_PickSpace[Target], frozen=True):
    prompt = "give up a fruit to the tornado"
    lesson = "A tornado takes a card and ends your turn. If it is a fruit's last, you lose."

    def question(self, view: State) -> str:
        return "A tornado! **Which of your fruit does it take?**"

    def choices(self, state: State) -> list[Target]:
        return as_offered(state, state.orchard.in_tornado(self.seat))

    def forced(self, state: State) -> bool:
        return len(self.choices(state)) == 1

    def label(self, view: State, choice: Target) -> Label:
        return labels.losing(view, choice)

    def apply(self, state: State, choice: Target, dealer: Dealer) -> None:
        dealer.announce(events.TornadoStruck(self.seat, choice))
        destroy(state, choice)
        end_turn(state, dealer)


class Aim(_PickSpace[Target | None], frozen=True):
    """The choice None passes."""

    prompt = "plant or attack"
    lesson = (
        "Your fruit flies to a space that the wind reaches, marked in yellow. "
        "A gap always takes it; another fruit must be fought."
    )

    def question(self, view: State) -> str:
        return (
            f"The wind blows {view.wind}. **Where do you plant or attack?** "
            f"An attack needs a {listed(ATTACK_WINS, 'or')} on a die."
        )

    def choices(self, state: State) -> list[Target | None]:
        return [*as_offered(state, state.orchard.targets(self.seat, downwind(state))), None]

    def forced(self, state: State) -> bool:
        return self.choices(state) == [None]

    def label(self, view: State, choice: Target | None) -> Label:
        return Label("Pass") if choice is None else labels.aiming(view, choice)

    def apply(self, state: State, choice: Target | None, dealer: Dealer) -> None:
        if choice is None:
            dealer.announce(events.Passed(self.seat, by_choice=not self.forced(state)))
            end_turn(state, dealer)
        else:
            state.target, state.step = choice, Step.SEND


class Send(Decision[State, State, Fruit], frozen=True):
    prompt = "pick a fruit to send"
    lesson = "The card comes from your spares. To win, the same fruit must reach all four fields."

    def question(self, view: State) -> str:
        assert view.target
        if view.target.fruit:
            return f"**Which fruit attacks the {view.target}?**"
        return f"**Which fruit do you plant in {view.target.place}?**"

    def choices(self, state: State) -> list[Fruit]:
        assert state.target
        return state.orchard.senders(self.seat, state.target)

    def forced(self, state: State) -> bool:
        return len(self.choices(state)) == 1

    def label(self, view: State, choice: Fruit) -> Label:
        assert view.target
        return labels.sending(view, view.target, choice)

    def apply(self, state: State, choice: Fruit, dealer: Dealer) -> None:
        target, state.target = state.target, None
        assert target
        dormant = state.orchard.host(target.field) != self.seat
        if victim := target.fruit:
            own = state.orchard.grower(victim) == self.seat
            dealer.announce(events.Attacked(self.seat, target, victim, choice, own))
            leave_mark(state, target, Deed.ATTACKED, choice)
            die = dealer.roll(ATTACK_DIE)
            leave_mark(state, target, Deed.ATTACKED, choice, die)
            if die in ATTACK_WINS:
                dealer.announce(events.AttackWon(die, victim, choice, dormant))
                change_orchard(state, state.orchard.planted(target, choice, downwind(state)))
            else:
                dealer.announce(events.AttackFailed(die))
        else:
            dealer.announce(events.Planted(self.seat, target, choice, dormant))
            leave_mark(state, target, Deed.PLANTED, choice)
            change_orchard(state, state.orchard.planted(target, choice, downwind(state)))
        end_turn(state, dealer)


_ASKED_AT: dict[Step, type[AnyDecision]] = {
    Step.ROTATE: Rotate,
    Step.MAKE_ROOM: MakeRoom,
    Step.TORNADO: Tornado,
    Step.AIM: Aim,
    Step.SEND: Send,
}
