"""Set-up and the turn: rotate a field, roll the wind, then pollinate."""

from rules.engine import AnyDecision, Dealer, Decision, Label, Picks, listed, rival
from rules.fruitflies import events, words
from rules.fruitflies.components import (
    ATTACK_DIE,
    ATTACK_WINS,
    DOWNWIND,
    SEATS,
    SLOTS,
    Card,
    Field,
    Fruit,
    Wind,
)
from rules.fruitflies.orchard import Orchard, Target
from rules.fruitflies.state import Deed, Mark, State, Step, View
from rules.fruitflies.victory import victory_in


def start(seats: int, options: Picks, dealer: Dealer) -> State:
    crops = tuple(dealer.shuffled(Fruit))
    gaps = [dealer.pick(SLOTS) for _ in crops]
    fields = tuple(
        tuple(None if slot == gap else Card(fruit) for slot in SLOTS)
        for fruit, gap in zip(crops, gaps, strict=True)
    )
    orchard = Orchard(dealer.pick(SEATS), crops, fields)
    for seat in SEATS:
        sown = tuple((field, crops[field]) for field in orchard.home(seat))
        dealer.announce(events.Sown(seat, orchard.side(seat), sown))
    return State(orchard, due=[None for _ in SEATS], marks=[])


def decisions(state: State) -> list[AnyDecision]:
    return [] if state.victory else [_ASKED_AT[state.step](state.turn)]


class Rotate(Decision[State, View, Field], frozen=True):
    """Only a seat's first turn offers a choice."""

    prompt = "pick a field to rotate"

    def question(self, view: View) -> str:
        return "Which field do you rotate first? Your two fields take turns from then on."

    def choices(self, state: State) -> list[Field]:
        return [
            each for each in state.orchard.home(self.seat) if state.due[self.seat] in (None, each)
        ]

    def forced(self, state: State) -> bool:
        return state.due[self.seat] is not None

    def label(self, view: View, choice: Field) -> Label:
        full = view.orchard.is_full(choice)
        return Label(f"Rotate {choice}", "it is full, so you lose a fruit" if full else "")

    def apply(self, state: State, choice: Field, dealer: Dealer) -> None:
        state.due[self.seat], state.wind = choice, None
        state.marks = [mark for mark in state.marks if mark.seat != self.seat]
        if state.orchard.is_full(choice):
            state.step = Step.MAKE_ROOM
        else:
            _rotate_and_roll(state, choice, dealer)


class MakeRoom(Decision[State, View, Target], frozen=True):
    prompt = "make room in a full field"

    def question(self, view: View) -> str:
        return f"{view.due[self.seat]} must rotate, but it is full. Which fruit do you destroy?"

    def choices(self, state: State) -> list[Target]:
        field = state.due[self.seat]
        assert field is not None
        return state.orchard.crowded_out(field)

    def forced(self, state: State) -> bool:
        return len(self.choices(state)) == 1

    def label(self, view: View, choice: Target) -> Label:
        return Label(str(choice), words.cost_of_losing(view.orchard, self.seat, choice))

    def apply(self, state: State, choice: Target, dealer: Dealer) -> None:
        dealer.announce(events.CrowdedOut(self.seat, choice))
        _destroy(state, choice)
        if not state.victory:
            _rotate_and_roll(state, choice.field, dealer)


class Tornado(Decision[State, View, Target], frozen=True):
    prompt = "give up a fruit to the tornado"

    def question(self, view: View) -> str:
        return "A tornado! Which of your fruit does it take?"

    def choices(self, state: State) -> list[Target]:
        return state.orchard.in_tornado(self.seat)

    def forced(self, state: State) -> bool:
        return len(self.choices(state)) == 1

    def label(self, view: View, choice: Target) -> Label:
        return Label(str(choice), words.cost_of_losing(view.orchard, self.seat, choice))

    def apply(self, state: State, choice: Target, dealer: Dealer) -> None:
        dealer.announce(events.TornadoStruck(self.seat, choice))
        _destroy(state, choice)
        _end_turn(state, dealer)


class Aim(Decision[State, View, Target | None], frozen=True):
    """The choice None passes."""

    prompt = "plant or attack"

    def question(self, view: View) -> str:
        return (
            f"The wind blows {view.wind}. Pick a gap to plant in, or a fruit to attack. "
            f"An attack needs a {listed(ATTACK_WINS, 'or')}."
        )

    def choices(self, state: State) -> list[Target | None]:
        assert state.wind is not None
        return [*state.orchard.targets(self.seat, DOWNWIND[state.wind]), None]

    def forced(self, state: State) -> bool:
        return self.choices(state) == [None]

    def label(self, view: View, choice: Target | None) -> Label:
        if choice is None:
            return Label("Pass")
        return Label(str(choice), words.stakes(view.orchard, self.seat, choice))

    def apply(self, state: State, choice: Target | None, dealer: Dealer) -> None:
        if choice is None:
            dealer.announce(events.Passed(self.seat, by_choice=not self.forced(state)))
            _end_turn(state, dealer)
        else:
            state.target, state.step = choice, Step.SEND


class Send(Decision[State, View, Fruit], frozen=True):
    prompt = "pick a fruit to send"

    def question(self, view: View) -> str:
        assert view.target
        if view.target.fruit:
            return f"Which fruit attacks the {view.target}?"
        return f"Which fruit do you plant in {view.target.field}?"

    def choices(self, state: State) -> list[Fruit]:
        assert state.target
        return state.orchard.senders(self.seat, state.target)

    def forced(self, state: State) -> bool:
        return len(self.choices(state)) == 1

    def label(self, view: View, choice: Fruit) -> Label:
        assert view.target
        return Label(choice.capitalize(), words.prospect(view.orchard, view.target, choice))

    def apply(self, state: State, choice: Fruit, dealer: Dealer) -> None:
        target, state.target = state.target, None
        assert target
        dormant = state.orchard.host(target.field) != self.seat
        if victim := target.fruit:
            dealer.announce(events.Attacked(self.seat, target.field, victim, choice))
            _mark(state, target, Deed.ATTACKED, choice)
            die = dealer.roll(ATTACK_DIE)
            _mark(state, target, Deed.ATTACKED, choice, die)
            if die in ATTACK_WINS:
                dealer.announce(events.AttackWon(die, victim, choice, dormant))
                _change(state, state.orchard.planted(target, choice))
            else:
                dealer.announce(events.AttackFailed(die))
        else:
            dealer.announce(events.Planted(self.seat, target.field, choice, dormant))
            _mark(state, target, Deed.PLANTED, choice)
            _change(state, state.orchard.planted(target, choice))
        _end_turn(state, dealer)


_ASKED_AT: dict[Step, type[AnyDecision]] = {
    Step.ROTATE: Rotate,
    Step.MAKE_ROOM: MakeRoom,
    Step.TORNADO: Tornado,
    Step.AIM: Aim,
    Step.SEND: Send,
}


def _rotate_and_roll(state: State, field: Field, dealer: Dealer) -> None:
    state.orchard = state.orchard.rotated(field)
    state.marks = [
        mark._replace(slot=(mark.slot + 1) % len(SLOTS)) if mark.field == field else mark
        for mark in state.marks
    ]
    (state.due[state.turn],) = (each for each in state.orchard.home(state.turn) if each != field)
    state.wind = dealer.pick(list(Wind))
    dealer.announce(events.WindRolled(state.turn, field, state.wind))
    if state.wind is Wind.CALM:
        _end_turn(state, dealer)
    else:
        state.step = Step.TORNADO if state.wind is Wind.TORNADO else Step.AIM


def _destroy(state: State, target: Target) -> None:
    assert target.fruit
    _mark(state, target, Deed.DESTROYED, target.fruit)
    _change(state, state.orchard.without(target))


def _change(state: State, orchard: Orchard) -> None:
    state.orchard, state.victory = orchard, victory_in(orchard, state.turn)


def _mark(state: State, target: Target, deed: Deed, fruit: Fruit, die: int | None = None) -> None:
    spot = target.field, state.orchard.slot_of(target)
    state.marks = [mark for mark in state.marks if (mark.field, mark.slot) != spot]
    state.marks.append(Mark(state.turn, *spot, deed, fruit, die))


def _end_turn(state: State, dealer: Dealer) -> None:
    """An invader that lay dormant through its host's turn now wakes."""
    if state.victory:
        return
    for field in state.orchard.home(state.turn):
        for card in state.orchard.fields[field]:
            if card and card.dormant:
                dealer.announce(events.Woke(field, card.fruit))
                state.orchard = state.orchard.awakened(field)
    state.turn, state.step = rival(state.turn), Step.ROTATE
