"""The result: the richest wizard wins."""

from rules.engine import Outcome
from rules.magic.components import ROUND_LIMIT, STARTING_GOLD
from rules.magic.state import State, Wizard
from rules.magic.turn import out_of_missions


def outcome(state: State) -> Outcome | None:
    if not state.over:
        return None
    ending, summary = (
        ("out of missions", f"After round {state.round}, too few missions were left to post three.")
        if out_of_missions(state)
        else ("limit of rounds", f"The winds died down after {ROUND_LIMIT} rounds.")
    )
    return Outcome(
        ending,
        summary,
        merit=[(wizard.gold,) for wizard in state.wizards],
        breakdown=[_accounts(wizard) for wizard in state.wizards],
    )


def _accounts(wizard: Wizard) -> str:
    duels = wizard.gold - STARTING_GOLD - wizard.earned + wizard.spent
    entries = {"from missions": wizard.earned, "in duels": duels, "spent": -wizard.spent}
    sums = (f" {'+' if n > 0 else '−'} {abs(n)} {how}" for how, n in entries.items() if n)
    return f"**{wizard.gold} gold** = {STARTING_GOLD} to start{''.join(sums)}"
