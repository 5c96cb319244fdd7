"""The Purchase phase, which ends a turn."""

from enum import StrEnum

from rules.altania import aliens, city, developments, events, turn, words
from rules.altania.components import EMPTY_PILES_FOR_LANDING, Mecha
from rules.altania.state import Pile, Position, State, View
from rules.altania.unit_words import statistics
from rules.engine import Dealer, Decision, Label, Seat, sentence_case


class Other(StrEnum):
    CARD = "Development card"
    END = "End turn"


Buy = int | developments.Play | Other
"""A number names a pile."""


def top(position: Position, pile: int) -> Mecha:
    mecha = position.piles[pile].top
    assert mecha is not None, "an empty pile is never offered"
    return mecha


def affordable(position: Position, seat: Seat) -> list[int | Other]:
    kr, components = position.kr[seat], position.components
    goods: list[int | Other] = []
    if city.room_at(position, seat, components.homes[seat]):
        goods += [at for at, pile in enumerate(position.piles) if pile.top and pile.top.price <= kr]
    if position.cards_left and kr >= components.card_price:
        goods.append(Other.CARD)
    return goods


class Purchase(Decision[State, View, Buy], frozen=True):
    prompt = "buy mechas"
    lesson = "New mechas appear at your base and move next turn; two empty piles bring the aliens."

    def question(self, view: View) -> str:
        facts = [f"You have {view.kr[self.seat]} Kr."]
        if not city.room_at(view, self.seat, view.components.homes[self.seat]):
            facts.append("Your base is full.")
        if aliens.cause_to_land(view):
            facts.append("The aliens land as this turn ends.")
        return f"{' '.join(facts)}\n**What do you buy?**"

    def choices(self, state: State) -> list[Buy]:
        return [Other.END, *affordable(state, self.seat), *developments.plays(state, self.seat)]

    def label(self, view: View, choice: Buy) -> Label:
        if choice is Other.END:
            return Label(choice, "The aliens land" if aliens.cause_to_land(view) else "")
        if choice is Other.CARD:
            return Label(
                f"{choice}, {view.components.card_price} Kr",
                f"A secret bonus, one of {view.cards_left} left",
                move=f"Buy a development card for {view.components.card_price} Kr",
            )
        if not isinstance(choice, int):
            return developments.label(choice)
        mecha, left = top(view, choice), view.piles[choice].size
        stock = "Brings aliens!" if _brings_aliens(view, choice) else f"{left} in the pile."
        twins = sum(pile.top == mecha for pile in view.piles) > 1
        which = f" ({words.pile_order(choice)} pile)" if twins else ""
        return Label(
            f"{mecha.name}, {mecha.price} Kr{which}",
            f"{stock} {sentence_case(statistics(mecha))}",
            "Buy a mecha",
            f"Buy {mecha.name} for {mecha.price} Kr",
        )

    def needs_confirming(self, view: View, choice: Buy) -> bool:
        """A turn is confirmed once, by its first purchase or its end, and again for a landing.

        After a battle the moves stand too, and ending the turn only closes it.
        """
        bought = any(unit.new for unit in city.units_of(view, self.seat))
        if choice is Other.END:
            fought = view.turn.has_moved and bool(view.battlefields)
            return not (bought or fought) or aliens.cause_to_land(view) is not None
        return not bought or (isinstance(choice, int) and _brings_aliens(view, choice))

    def forced(self, state: State) -> bool:
        return not affordable(state, self.seat) and not developments.might_play(state, self.seat)

    def apply(self, state: State, choice: Buy, dealer: Dealer) -> None:
        state.turn.hand_offered = isinstance(choice, int)
        if choice is Other.END:
            dealer.announce(events.TurnEnded(self.seat, state.kr[self.seat]))
            turn.end(state, dealer)
            turn.advance(state, dealer)
        elif choice is Other.CARD:
            self._buy_card(state, dealer)
        elif isinstance(choice, int):
            self._buy_mecha(state, choice, dealer)
        else:
            developments.make(state, self.seat, choice, dealer)

    def _buy_card(self, state: State, dealer: Dealer) -> None:
        state.kr[self.seat] -= state.components.card_price
        dealer.announce(events.CardBought(self.seat))
        card = dealer.draw(state.development_deck)
        state.hands[self.seat].append(card)
        dealer.announce(events.CardDrawn(self.seat, card))

    def _buy_mecha(self, state: State, index: int, dealer: Dealer) -> None:
        mecha, (weight, _, size) = top(state, index), state.piles[index]
        state.kr[self.seat] -= mecha.price
        city.place(state, self.seat, state.components.homes[self.seat], [mecha])
        state.piles[index] = Pile(weight, None, size - 1)
        dealer.announce(events.MechaBought(self.seat, mecha))
        if size > 1:
            following = dealer.draw(state.decks[weight])
            state.piles[index] = Pile(weight, following, size - 1)
            dealer.announce(events.MechaTurnedUp(following))
        else:
            dealer.announce(events.PileEmptied(weight, aliens.empty_piles(state)))


def _brings_aliens(view: View, pile: int) -> bool:
    one_short = aliens.empty_piles(view) + 1 == EMPTY_PILES_FOR_LANDING
    return one_short and view.piles[pile].size == 1 and not view.landing
