"""The last hands and the result."""

from rules.engine import Dealer, Outcome, count
from rules.valley import events
from rules.valley.components import named
from rules.valley.sets import best_sets, worth
from rules.valley.state import Phase, State, Tomb


def claim_last_hands(state: State, dealer: Dealer) -> None:
    dealer.announce(events.HandsShown())
    for seat, tomb in enumerate(state.tombs):
        tomb.haul = tuple(best_sets(tomb.hand))
        tomb.artifacts += worth(tomb.haul)
        dealer.announce(events.HandClaimed(seat, tuple(tomb.hand), tomb.haul))
    state.phase = Phase.OVER


def outcome(state: State) -> Outcome | None:
    if state.phase is not Phase.OVER:
        return None
    return Outcome(
        "empty deck",
        "The last tomb card has been drawn.",
        merit=[(tomb.artifacts,) for tomb in state.tombs],
        breakdown=[_explain(tomb) for tomb in state.tombs],
    )


def _explain(tomb: Tomb) -> str:
    claimed = worth(tomb.haul)
    played = tomb.artifacts + tomb.fees_paid - claimed
    fees = f" − digging {tomb.fees_paid}" if tomb.fees_paid else ""
    return (
        f"**{count(tomb.artifacts, 'artifact')}** = sets played {played}{fees}"
        f" + last hand {claimed} ({named(tomb.hand) or 'no cards'})"
    )
