"""The questions of a game, in the order that they come."""

from collections.abc import Sequence
from random import Random

from rules.engine import (
    AnyDecision,
    Dealer,
    Decision,
    Label,
    Ordered,
    Picks,
    QuickChance,
    Seat,
    count,
    listed,
    who,
)
from rules.magic import events
from rules.magic.choices import TurnChoice, detail
from rules.magic.components import COST, SPELLBOOKS, Place, Spellbook
from rules.magic.duels import Steal, StealBack, challenges
from rules.magic.orders import STARTER
from rules.magic.shops import Buy, for_sale
from rules.magic.shortcuts import quests, visits
from rules.magic.spells import (
    attacks,
    boosts,
    enchantments,
    futile_wounds,
    sights_at,
    step_on,
    teleports,
    what_slays,
)
from rules.magic.state import State, Trip, View, fork, imagine, view_of
from rules.magic.turn import next_turn, order_of_play, start_round
from rules.magic.withdrawn import Journey, journeys

_UNUSED = Random(0)
"""Nothing is rolled or guessed between naming the starter and their first choice."""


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
        ask = (
            "**Which two spells do you know besides Teleport?** Dark, Fire and Life slay monsters."
        )
        return " ".join([ask, *others])

    def choices(self, state: State) -> Sequence[Spellbook]:
        return SPELLBOOKS

    def label(self, view: View, choice: Spellbook) -> Label:
        return Label(listed(choice), move=f"Start with {listed(choice)}")

    def apply(self, state: State, choice: Spellbook, dealer: Dealer) -> None:
        state.sealed[self.seat] = choice
        dealer.announce(events.SpellsSealed(self.seat))
        if len(state.sealed) < len(state.wizards):
            return
        for seat, wizard in enumerate(state.wizards):
            dealer.announce(events.SpellsShown(seat, state.sealed[seat]))
            wizard.spells = state.sealed.pop(seat)
        start_round(state, dealer)


class NameStarter(Decision[State, View, Seat | TurnChoice], frozen=True):
    """A wizard who means to start may say so by making the turn's first choice."""

    prompt = "start the round, or say who does"
    in_steps = True
    order = STARTER.id
    lesson = (
        "Everyone casts with the same three dice, one to a spell, and a Teleport goes as far as "
        "its die; the poorest wizard says who goes first in the race for the missions."
    )

    def question(self, view: View) -> str:
        if view.wizards[self.seat].misses_turn:
            dice = listed(view.winds)
            return f"Everyone's dice are {dice}, and you are the poorest. **Who starts?**"
        return f"As the poorest you may go first. {Act(self.seat).question(self._first(view))}"

    def choices(self, state: State) -> Sequence[Seat | TurnChoice]:
        seats = order_of_play(self.seat, len(state.wizards))
        if state.wizards[self.seat].misses_turn:
            return seats
        return [*Act(self.seat).choices(going_first(state, self.seat)), *seats]

    def withdrawn(self, state: State, version: int) -> Sequence[Journey]:
        if state.wizards[self.seat].misses_turn:
            return ()
        return journeys(going_first(state, self.seat), version)

    def label(self, view: View, choice: Seat | TurnChoice) -> Label:
        if isinstance(choice, TurnChoice):
            label = choice.label(self._first(view))
            return label._replace(move=f"I start → {label.move or label.text}")
        group = "Choose who starts"
        text = "I start" if choice == self.seat else f"{who(choice)} starts"
        if view.wizards[self.seat].misses_turn:
            return Label(text, "You miss this turn", group)
        order = order_of_play(choice, len(view.wizards))
        ahead = sum(not view.wizards[seat].misses_turn for seat in order[: order.index(self.seat)])
        before = "" if choice == self.seat else f"{count(ahead, 'wizard')} before you"
        return Label(text, before, group)

    def by_order(
        self, view: View, choices: Sequence[Seat | TurnChoice], orders: Picks
    ) -> Ordered[Seat | TurnChoice] | None:
        return Ordered(self.seat) if orders[STARTER.id] == "me" else None

    def apply(self, state: State, choice: Seat | TurnChoice, dealer: Dealer) -> None:
        starter = self.seat if isinstance(choice, TurnChoice) else choice
        state.chooser = None
        state.queue = order_of_play(starter, len(state.wizards))
        dealer.announce(events.StarterNamed(self.seat, starter))
        next_turn(state, dealer)
        if isinstance(choice, TurnChoice):
            choice.apply(state, dealer)

    def _first(self, view: View) -> View:
        return view_of(going_first(imagine(view, _UNUSED), self.seat), self.seat)


def going_first(state: State, seat: Seat) -> State:
    """The position if the poorest wizard, who is not to miss the turn, chose to start."""
    started = fork(state)
    NameStarter(seat).apply(started, seat, Dealer(QuickChance(_UNUSED)))
    return started


class EndTurn(TurnChoice, frozen=True):
    def label(self, view: View) -> Label:
        wizard, turn = view.acting
        if not _has_cast(view):
            return Label("End turn")
        monster = view.monsters.get(wizard.place)
        facing = f", facing the {monster.name}" if monster else ""
        unspent = f", with the {listed(turn.dice)} unspent" if turn.dice else ""
        stop = f"You stop at the {wizard.place}{facing}{unspent}"
        return Label("Confirm and end turn", stop, move="End turn")

    def apply(self, state: State, dealer: Dealer) -> None:
        wizard, turn = state.acting
        if turn.dice == state.winds:
            dealer.announce(
                events.Rested(turn.seat, wizard.place, state.monsters.get(wizard.place))
            )
        if len(turn.path) > 1:
            state.last_trip = Trip(turn.seat, turn.path)
        next_turn(state, dealer)


def _has_cast(view: View) -> bool:
    return view.acting[1].dice != view.winds


class Act(Decision[State, View, TurnChoice], frozen=True):
    """What the wizard does next. Fights, missions and duels are listed, and the rest grouped."""

    prompt = "cast your spells"
    in_steps = True
    lesson = (
        "Each spell spends one die, and a Teleport goes as far as its number; "
        "be first to finish a mission, and you earn its gold."
    )

    def question(self, view: View) -> str:
        wizard, turn = view.acting
        dice = (
            f"{'dice' if turn.dice[1:] else 'a'} {listed(turn.dice)} to spend"
            if turn.dice
            else "no dice left"
        )
        boost = "".join(f", +{view.components.bonuses[each]} from {each}" for each in boosts(turn))
        flying = ", flying" if turn.flying else ""
        obstacle = ""
        if wizard.place in view.monsters and turn.dice and not any(attacks(view)):
            name = view.monsters[wizard.place].name
            obstacle = f" The {name} needs {what_slays(view, wizard.place)}."
        return f"You are at the {wizard.place}{flying}, with {dice}{boost}.{obstacle} **What now?**"

    def choices(self, state: State) -> list[TurnChoice]:
        wizard, _ = state.acting
        in_reach = teleports(state)
        return [
            *attacks(state),
            *challenges(state),
            *quests(state),
            *in_reach,
            *enchantments(state),
            *map(Buy, for_sale(state, wizard.place)),
            *visits(state, in_reach),
            EndTurn(),
        ]

    def withdrawn(self, state: State, version: int) -> Sequence[TurnChoice]:
        return [*(futile_wounds(state) if version < 3 else ()), *journeys(state, version)]

    def forced(self, state: State) -> bool:
        _, turn = state.acting
        return not turn.dice and self.choices(state) == [EndTurn()]

    def label(self, view: View, choice: TurnChoice) -> Label:
        return choice.label(view)

    def needs_confirming(self, view: View, choice: TurnChoice) -> bool:
        """After a spell, ending the turn is offered as the confirmation of all that is shown."""
        return not (isinstance(choice, EndTurn) and _has_cast(view))

    def apply(self, state: State, choice: TurnChoice, dealer: Dealer) -> None:
        choice.apply(state, dealer)


class Step(Decision[State, View, Place | TurnChoice], frozen=True):
    """The free move that follows a kill, alone or as the start of a quest."""

    prompt = "step on from your kill"
    lesson = "After a kill you must step to a neighbouring place, which costs no die."

    def question(self, view: View) -> str:
        return "The monster is slain, and you take a free step. **Which way?**"

    def choices(self, state: State) -> Sequence[Place | TurnChoice]:
        return [*state.components.neighbours[state.wizards[self.seat].place], *quests(state)]

    def withdrawn(self, state: State, version: int) -> Sequence[Journey]:
        return journeys(state, version)

    def label(self, view: View, choice: Place | TurnChoice) -> Label:
        if isinstance(choice, TurnChoice):
            return choice.label(view)
        return Label(f"Step to {choice}", detail(sights_at(view, choice)))

    def apply(self, state: State, choice: Place | TurnChoice, dealer: Dealer) -> None:
        if isinstance(choice, TurnChoice):
            choice.apply(state, dealer)
        else:
            step_on(state, choice, dealer)
