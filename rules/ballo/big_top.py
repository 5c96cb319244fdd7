"""The second act, Starving for Attention: the clowns build or pay, and the Joker bides his time."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from rules.ballo import events
from rules.ballo.components import JOKER, Rank, Tent
from rules.ballo.orders import ASK_WHEN_AHEAD, SHOWDOWN_ORDER
from rules.ballo.state import Ending, LastMove, State, View, clowns_total, joker_is_ahead, tops
from rules.engine import ASK, Dealer, Decision, Label, Ordered, Picks, Seat, count


class Build(NamedTuple):
    stack: int
    tents: tuple[Tent, ...]
    """In the order that their cards go on."""


def fits(card: Rank, below: Rank, *, fair_fight: bool) -> bool:
    return card > below if fair_fight else card == below + 1


def is_jammed(view: View) -> bool:
    cards, bases = filter(None, view.tent_tops), view.stack_tops
    return not any(fits(card, base, fair_fight=view.fair_fight) for card in cards for base in bases)


def builds(state: State) -> Iterator[Build]:
    """Of two stacks that show the same rank, only the first is offered."""
    showing = tops(state.tents)

    def runs(below: Rank) -> Iterator[tuple[Tent, ...]]:
        for tent, card in enumerate(showing):
            if card and fits(card, below, fair_fight=state.fair_fight):
                yield (tent,)
                yield from ((tent, *rest) for rest in runs(card))

    bases = [stack[-1] for stack in state.big_top]
    for stack, base in enumerate(bases):
        if base not in bases[:stack]:
            yield from (Build(stack, run) for run in runs(base))


class BuildOrPay(Decision[State, View, Build | None], frozen=True):
    """The choice None declines to build."""

    prompt = "build or pay the Joker"
    lesson = (
        "Move top cards from the tents onto one Big Top stack, each one rank higher, or any "
        "higher with Fair fight. The Joker pays for each, and you win when he cannot."
    )

    def question(self, view: View) -> str:
        return (
            "**Do you build onto the Big Top, or pay?** "
            f"The Joker pays 1 chip a card and holds {view.chips[JOKER]}."
        )

    def choices(self, state: State) -> list[Build | None]:
        return [*sorted(builds(state), key=lambda build: -len(build.tents)), None]

    def label(self, view: View, choice: Build | None) -> Label:
        if choice is None:
            fee, chips = max(view.big_top_dice), view.chips[self.seat]
            if fee > chips:
                return Label("Drop out", f"the fee is {fee}, and you hold {chips}")
            return Label(f"Pay the Joker {fee}", f"build nothing and keep {chips - fee}")
        cards = ", ".join(top.index for tent in choice.tents if (top := view.tent_tops[tent]))
        base, owed = view.stack_tops[choice.stack], len(choice.tents)
        numbers = ", ".join(str(tent + 1) for tent in choice.tents)
        return Label(
            f"{cards} on {base.index} ({'tent' if owed == 1 else 'tents'} {numbers})",
            "the Joker cannot pay, so the clowns win"
            if owed > view.chips[JOKER]
            else f"the Joker pays you {count(owed, 'chip')}",
            group=f"Build on {base.index}",
            move=f"Build {cards} on the {base}",
        )

    def apply(self, state: State, choice: Build | None, dealer: Dealer) -> None:
        if choice is None:
            _pay(state, self.seat, dealer)
        else:
            _build(state, self.seat, choice, dealer)
        if not state.ending:
            end_turn(state, dealer)


class Call(Enum):
    PASS = "Pass"
    SHOWDOWN = "Showdown"


class PassOrCall(Decision[State, View, Call], frozen=True):
    prompt = "pass or call a showdown"
    order = SHOWDOWN_ORDER.id
    lesson = "A showdown ends the game: you win only with more chips than all the clowns together."

    def question(self, view: View) -> str:
        return (
            f"You are the Joker, with {count(view.chips[JOKER], 'chip')} against the clowns' "
            f"{clowns_total(view.chips)}. **Do you call a showdown?** It ends the game."
        )

    def choices(self, state: State) -> list[Call]:
        return list(Call)

    def label(self, view: View, choice: Call) -> Label:
        if choice is Call.PASS:
            if is_jammed(view):
                return Label(choice.value, "no card fits, so the clowns only pay fees")
            return Label(choice.value, "the clowns play another round")
        return Label(choice.value, "you win" if joker_is_ahead(view.chips) else "you lose")

    def by_order(self, view: View, choices: Sequence[Call], orders: Picks) -> Ordered[Call] | None:
        order, call = orders[self.order], best_call(view)
        asks = order == ASK or (order == ASK_WHEN_AHEAD and call is Call.SHOWDOWN)
        return None if asks else Ordered(call)

    def apply(self, state: State, choice: Call, dealer: Dealer) -> None:
        if choice is Call.PASS:
            dealer.announce(events.JokerPassed(state.chips[JOKER], clowns_total(state.chips)))
            end_turn(state, dealer)
            return
        dealer.announce(events.ShowdownCalled(state.chips[JOKER], clowns_total(state.chips)))
        state.ending = Ending.SHOWDOWN_WON if joker_is_ahead(state.chips) else Ending.SHOWDOWN_LOST


def best_call(view: View) -> Call:
    return Call.SHOWDOWN if joker_is_ahead(view.chips) else Call.PASS


def end_turn(state: State, dealer: Dealer) -> None:
    state.turn = _next_seat(state)
    if not any(builds(state)):
        _run_fees(state, dealer)


def _build(state: State, seat: Seat, build: Build, dealer: Dealer) -> None:
    stack = state.big_top[build.stack]
    cards = tuple((tent, state.tents[tent].pop()) for tent in build.tents)
    dealer.announce(events.Built(seat, stack[-1], cards, state.chips[JOKER]))
    stack.extend(card for _, card in cards)
    state.veiled = build.tents
    state.last_move = LastMove(seat, build.tents, build.stack)
    if len(cards) > state.chips[JOKER]:
        state.ending = Ending.BANKRUPTCY
        return
    state.chips[JOKER] -= len(cards)
    state.chips[seat] += len(cards)
    beneath = tuple((tent, state.tents[tent][-1]) for tent in build.tents if state.tents[tent])
    if beneath:
        dealer.announce(events.Uncovered(beneath))
    state.veiled = ()


def _pay(state: State, seat: Seat, dealer: Dealer) -> None:
    fee, held = max(state.big_top_dice), state.chips[seat]
    if _charge_fee(state, seat):
        dealer.announce(events.FeePaid(seat, fee, state.chips[JOKER], max(state.big_top_dice)))
    else:
        dealer.announce(events.DroppedOut(seat, fee, held))


def _charge_fee(state: State, seat: Seat) -> int:
    """The clown pays the higher die, or is out. Returns what was paid."""
    fee = max(state.big_top_dice)
    if fee > state.chips[seat]:
        state.chips[seat] = 0
        state.out.append(seat)
        if len(state.out) == len(state.clowns):
            state.ending = Ending.ALL_OUT
        return 0
    state.chips[seat] -= fee
    state.chips[JOKER] += fee
    state.big_top_dice[state.big_top_dice.index(fee)] = max(fee - 1, 1)
    return fee


def _run_fees(state: State, dealer: Dealer) -> None:
    """Paying moves no card, so nobody has a choice until the Joker can win a showdown."""
    paid: Counter[Seat] = Counter()
    turns, passes, already_out = 0, 0, len(state.out)
    while not state.ending and not (state.turn == JOKER and joker_is_ahead(state.chips)):
        if state.turn == JOKER:
            passes += 1
        elif fee := _charge_fee(state, state.turn):
            paid[state.turn] += fee
            turns += 1
        state.turn = _next_seat(state)
    out = tuple(state.out[already_out:])
    joker, clowns = state.chips[JOKER], clowns_total(state.chips)
    dealer.announce(
        events.FeesRanOn(turns, tuple(sorted(paid.items())), out, passes, joker, clowns)
    )


def _next_seat(state: State) -> Seat:
    later = (seat for seat in state.clowns if seat > state.turn and seat not in state.out)
    return next(later, JOKER)
