"""The questions of a game, in the order that they come."""

from collections.abc import Sequence

from rules.engine import (
    AnyDecision,
    Dealer,
    Decision,
    Label,
    Ordered,
    Picks,
    Seat,
    count,
    listed,
    who,
)
from rules.magic import events
from rules.magic.choices import TurnChoice, detail
from rules.magic.components import COST, SPELLBOOKS, Place, Spell, Spellbook
from rules.magic.duels import Steal, StealBack, challenges
from rules.magic.missions import arrive, next_stop
from rules.magic.orders import STARTER
from rules.magic.shops import Buy, for_sale
from rules.magic.spells import attacks, boosts, enchantments, reason_to_visit, sights_at, teleports
from rules.magic.state import State, Trip, View
from rules.magic.turn import next_turn, order_of_play, start_round


def decisions(state: State) -> list[AnyDecision]:
    if state.over:
        return []
    if state.chooser is not None:
        return [NameStarter(state.chooser)]
    if state.turn is None:
        return [ChooseSpells(s) for s in range(len(state.wizards)) if s not in state.sealed]
    if state.victory:
        winner, loser = state.victory
        return [Steal(winner, loser) if winner == state.turn.seat else StealBack(winner, loser)]
    return [Step(state.turn.seat) if state.turn.must_step else Act(state.turn.seat)]


class ChooseSpells(Decision[State, View, Spellbook], frozen=True):
    prompt = "choose your starting spells"
    lesson = "You race to missions by Teleport, and need spells for the monsters in the way."

    def question(self, view: View) -> str:
        effects = view.components.effects
        others = (f"{spell} (die of {cost}+): {effects[spell]}." for spell, cost in COST.items())
        ask = "Which two spells do you know besides Teleport? Dark, Fire and Life slay monsters."
        return " ".join([ask, *others])

    def choices(self, state: State) -> Sequence[Spellbook]:
        return SPELLBOOKS

    def label(self, view: View, choice: Spellbook) -> Label:
        return Label(listed(choice), move=f"Start with {listed(choice)}")

    def reason(self, view: View, choice: Spellbook) -> str:
        school, other = choice
        gain = {
            Spell.FLY: "Fly takes you past the others",
            Spell.SHIELD: "Shield gives you an edge in duels",
            Spell.LUCK: "Luck lifts a die that falls just short",
        }.get(other, f"{other} gives you a second defence to aim at")
        return f"{school} slays the monsters that are weak to it, and {gain}."

    def apply(self, state: State, choice: Spellbook, dealer: Dealer) -> None:
        state.sealed[self.seat] = choice
        dealer.announce(events.SpellsSealed(self.seat))
        if len(state.sealed) < len(state.wizards):
            return
        for seat, wizard in enumerate(state.wizards):
            dealer.announce(events.SpellsShown(seat, state.sealed[seat]))
            wizard.spells = state.sealed.pop(seat)
        start_round(state, dealer)


class NameStarter(Decision[State, View, Seat], frozen=True):
    prompt = "choose who starts the round"
    order = STARTER.id
    lesson = (
        "Every wizard casts with the same three dice, called the winds, "
        "and the poorest says who goes first."
    )

    def question(self, view: View) -> str:
        return f"Everyone's dice are {listed(view.winds)}, and you are the poorest. Who starts?"

    def choices(self, state: State) -> Sequence[Seat]:
        return order_of_play(self.seat, len(state.wizards))

    def label(self, view: View, choice: Seat) -> Label:
        if choice == self.seat:
            return Label(
                "I start", "You miss this turn" if view.wizards[choice].misses_turn else ""
            )
        ahead = order_of_play(choice, len(view.wizards)).index(self.seat)
        return Label(f"{who(choice)} starts", f"{count(ahead, 'wizard')} before you")

    def reason(self, view: View, choice: Seat) -> str:
        if choice == self.seat:
            return "Only the first wizard to finish a mission is paid, so it helps to go first."
        return "Those who go before you may clear monsters from your road, or stop within reach."

    def by_order(self, view: View, choices: Sequence[Seat], orders: Picks) -> Ordered[Seat] | None:
        return Ordered(self.seat) if orders[STARTER.id] == "me" else None

    def apply(self, state: State, choice: Seat, dealer: Dealer) -> None:
        state.chooser = None
        state.queue = order_of_play(choice, len(state.wizards))
        dealer.announce(events.StarterNamed(self.seat, choice))
        next_turn(state, dealer)


class EndTurn(TurnChoice, frozen=True):
    def label(self, view: View) -> Label:
        return Label("End turn")

    def reason(self, view: View) -> str:
        wizard, turn = view.acting
        spare = "You need not spend every die" if turn.dice else "Your dice are spent"
        return f"{spare}, and stopping at the {wizard.place} costs nothing."

    def apply(self, state: State, dealer: Dealer) -> None:
        wizard, turn = state.acting
        if turn.dice == state.winds:
            dealer.announce(events.Rested(turn.seat, wizard.place))
        if len(turn.path) > 1:
            state.last_trip = Trip(turn.seat, turn.path)
        next_turn(state, dealer)


class Act(Decision[State, View, TurnChoice], frozen=True):
    """Everything that the wizard can do next, in one list, with the missions' places early."""

    prompt = "cast your spells"
    lesson = (
        "Each spell spends one die, and a Teleport goes as far as its number; "
        "be first to finish a mission, and you earn its gold."
    )

    def question(self, view: View) -> str:
        wizard, turn = view.acting
        dice = f"{listed(turn.dice)} to spend" if turn.dice else "no dice left"
        boost = "".join(f", +{view.components.bonuses[each]} from {each}" for each in boosts(turn))
        flying = ", flying" if turn.flying else ""
        return f"You are at the {wizard.place}{flying}, with {dice}{boost}. What now?"

    def choices(self, state: State) -> list[TurnChoice]:
        wizard, _ = state.acting
        stops = [next_stop(mission, wizard) for mission in filter(None, state.missions)]
        return [
            *attacks(state),
            *challenges(state),
            *enchantments(state),
            *sorted(teleports(state), key=lambda teleport: teleport.to not in stops),
            *map(Buy, for_sale(state, wizard.place)),
            EndTurn(),
        ]

    def forced(self, state: State) -> bool:
        _, turn = state.acting
        return not turn.dice and self.choices(state) == [EndTurn()]

    def label(self, view: View, choice: TurnChoice) -> Label:
        return choice.label(view)

    def reason(self, view: View, choice: TurnChoice) -> str:
        return choice.reason(view)

    def apply(self, state: State, choice: TurnChoice, dealer: Dealer) -> None:
        choice.apply(state, dealer)


class Step(Decision[State, View, Place], frozen=True):
    """The free move that follows a kill."""

    prompt = "step on from your kill"
    lesson = "After a kill you must step to a neighbouring place, which costs no die."

    def question(self, view: View) -> str:
        return "The monster is slain. Which way do you step?"

    def choices(self, state: State) -> Sequence[Place]:
        return state.components.neighbours[state.wizards[self.seat].place]

    def label(self, view: View, choice: Place) -> Label:
        return Label(f"Step to {choice}", detail(sights_at(view, choice)))

    def reason(self, view: View, choice: Place) -> str:
        return reason_to_visit(view, choice)

    def apply(self, state: State, choice: Place, dealer: Dealer) -> None:
        wizard, turn = state.acting
        turn.must_step = False
        dealer.announce(events.Stepped(self.seat, choice))
        arrive(state, (wizard.place, choice), dealer)
