"""The casual computer player: it plays out the promising ways to spend its dice."""

from collections.abc import Iterable, Iterator
from random import Random

from rules.engine import Dealer, Offer, QuickChance
from rules.magic.choices import TurnChoice
from rules.magic.components import Place
from rules.magic.computer_values import WORTH_A_DUEL, Appraisal
from rules.magic.duels import Challenge, Steal, challenges
from rules.magic.missions import next_stop
from rules.magic.play import ChooseSpells, EndTurn, NameStarter, Step, going_first
from rules.magic.shops import Buy
from rules.magic.shortcuts import Errand, Quest, Raid
from rules.magic.spells import Teleport, attacks, enchantments, teleports
from rules.magic.state import State, View, fork, imagine

EFFORT = 0.002
"""What each choice costs, so that the shortest of equal plans wins."""


def casual(view: View, offer: Offer, rng: Random) -> object:
    decision, choices = offer
    if isinstance(decision, ChooseSpells):
        return rng.choice(choices)
    state = imagine(view, rng)
    if isinstance(decision, NameStarter):
        if view.wizards[decision.seat].misses_turn:
            return decision.seat
        state = going_first(state, decision.seat)
    appraisal = Appraisal(state, decision.seat)
    if isinstance(decision, Steal):
        return max(choices, key=appraisal.loot)
    planner = _Planner(appraisal, Dealer(QuickChance(rng)))
    return planner.best(state, planner.shortcuts_among(choices, state))[1]


class _Planner:
    def __init__(self, appraisal: Appraisal, dealer: Dealer) -> None:
        self._appraisal = appraisal
        self._dealer = dealer

    def best(
        self, state: State, shortcuts: Iterable[TurnChoice] = ()
    ) -> tuple[float, TurnChoice | Place]:
        """The worth of the rest of the turn, and the choice that begins it."""
        wizard, turn = state.acting
        if turn.must_step:
            neighbours = state.components.neighbours[wizard.place]
            ways: list[tuple[float, TurnChoice | Place]] = [
                *((self._after(state, quest), quest) for quest in shortcuts),
                *((self._after_step(state, to), to) for to in neighbours),
            ]
            return max(ways, key=lambda way: way[0])
        best: tuple[float, TurnChoice] = self._appraisal.position(state), EndTurn()
        for choice in (*shortcuts, *self._promising(state)):
            worth = self._after(state, choice) - EFFORT
            if worth > best[0]:
                best = worth, choice
        return best

    def shortcuts_among(self, choices: Iterable[object], state: State) -> Iterator[TurnChoice]:
        wizard, _ = state.acting
        for choice in choices:
            match choice:
                case Quest():
                    yield choice
                case Raid(rival) if (
                    self._appraisal.duel(wizard, state.wizards[rival]) > WORTH_A_DUEL
                ):
                    yield choice
                case Errand(ware) if ware == self._appraisal.bargain(state, choice.place(state)):
                    yield choice

    def _after_step(self, state: State, to: Place) -> float:
        future = fork(state)
        Step(self._appraisal.seat).apply(future, to, self._dealer)
        return self._worth(future)

    def _after(self, state: State, choice: TurnChoice) -> float:
        future = fork(state)
        if isinstance(choice, Raid):
            choice.teleport(future).apply(future, self._dealer)
        if isinstance(choice, Challenge | Raid):
            wizard, turn = future.acting
            turn.challenged += (choice.rival,)
            return self._appraisal.duel(wizard, state.wizards[choice.rival]) + self._worth(future)
        choice.apply(future, self._dealer)
        return self._worth(future)

    def _worth(self, state: State) -> float:
        return self.best(state)[0]

    def _promising(self, state: State) -> Iterator[TurnChoice]:
        wizard, turn = state.acting
        for challenge in challenges(state):
            if self._appraisal.duel(wizard, state.wizards[challenge.rival]) > WORTH_A_DUEL:
                yield challenge
                return
        if ware := self._appraisal.bargain(state, wizard.place):
            yield Buy(ware)
        if not turn.dice:
            return
        if attack := min(attacks(state), key=lambda attack: attack.die, default=None):
            yield attack
        if turn.wounded == wizard.place and wizard.place in state.monsters:
            yield from enchantments(state)
            return
        if not turn.lucky:
            yield from enchantments(state)
        yield from self._promising_teleports(state)

    def _promising_teleports(self, state: State) -> Iterator[Teleport]:
        """With each die, the farthest toward each mission, and straight to a shop or a victim."""
        wizard, _ = state.acting
        offered = teleports(state)
        picked: dict[Teleport, None] = {}
        goals = [next_stop(mission, wizard) for mission in state.missions if mission]
        for goal in dict.fromkeys(goals or [Place.ACADEMY]):
            distance = self._appraisal.distances[goal]
            nearest = distance[wizard.place]
            by_die = {}
            for teleport in offered:
                if distance[teleport.to] < nearest:
                    nearest = distance[teleport.to]
                    by_die[teleport.die] = teleport
            picked.update(dict.fromkeys(by_die.values()))
        lures = self._appraisal.lures(state)
        picked.update((teleport, None) for teleport in offered if teleport.to in lures)
        return iter(picked)
