"""Confirmations and hints say what is then played."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from random import Random

from cogs.screens import foretelling, panel
from console.contract.fitting import check_words
from console.contract.screens import check_limits, table_at
from console.contract.trial import Trial, require, told
from console.contract.walk import asked
from rules.engine import Match, Offer, Seat, seat_letter
from rules.engine.match import Move
from rules.engine.plans import plan
from rules.engine.rehearsal import Final, Rehearsal
from rules.engine.words import fill_seats


def confirms_what_it_plays(trial: Trial) -> None:
    complaint = (
        "the confirmation differs from what was then played. `apply` must depend on nothing but "
        "the state, the choice and the dealer, and let the dealer's exceptions pass."
    )
    for seat, preview, after in _previewed(trial):
        require(bool(preview and preview.final) == bool(after.moves), complaint)
        if preview and after.moves:
            shown = [fill_seats(event.text(), seat_letter) for event in preview.events]
            certain = _foreseeable(after.moves, seat)
            require(told(after.moves, seat)[: len(shown)] == shown, complaint)
            require(len(shown) >= len(told(certain, seat)), complaint)
            require(preview.ends_game or not (after.outcome and certain == after.moves), complaint)


def says_why_a_move_is_final(trial: Trial) -> None:
    for seat, preview, after in _previewed(trial):
        if preview and preview.final:
            require(
                _is_borne_out(preview, after, seat),
                f"the confirmation's reason, {preview.final.name}, was untrue. See that `revises`, "
                "`reveals` and `secrets_can_score` say what the rules do.",
            )


def hints_whole_turns(trial: Trial) -> None:
    game, rng = trial.game, Random(0)

    def casually(view: object, offer: Offer) -> object:
        return game.casual(view, offer, rng)

    for match in trial.samples():
        seat = asked(match)[0]
        keys = plan(game, match.draft(seat).view, seat, rng, casually)
        hint = foretelling.hint(table_at(match), seat, [*match.drafts[seat], *keys])
        check_words(hint.whole.replace("\\_", ""))
        check_limits(panel.panel(table_at(match), seat, panel.Occasion(hint=hint)))
        for number, key in enumerate(keys, 1):
            match.choose(seat, key)
            require(
                bool(match.moves) == (number == len(keys)),
                "a turn ends elsewhere in an imagined state than in the real one. Announce an "
                "event that `reveals` before `apply` looks at a secret.",
            )


def _is_borne_out(preview: Rehearsal, after: Match, seat: Seat) -> bool:
    may_revise = any(offer.decision.revises for offer in after.extras(seat))
    went_on = len(after.moves) > len(preview.steps)
    match preview.final:
        case Final.ROLL:
            return any(move.rolls for move in after.moves)
        case Final.REVELATION:
            return any(event.reveals for move in after.moves for event in move.events)
        case Final.GAME_OVER:
            return after.outcome is not None and preview.winners in ([], after.outcome.winners)
        case Final.SEALED:
            return went_on or may_revise
        case Final.DONE_IN_PASSING:
            return not preview.steps[-1][0].revises
        case Final.PASSED_ON:
            return went_on or not may_revise
    return True


def _previewed(trial: Trial) -> Iterator[tuple[Seat, Rehearsal | None, Match]]:
    """Each choice or order that was made: its seat, its preview, and what came."""
    later = trial.at(range(1, len(trial.positions)))
    for (seat, key, order), before, after in zip(trial.acts, trial.positions, later, strict=False):
        if key or order:
            yield (
                seat,
                before.preview_order(seat, *order) if order else before.preview(seat, key),
                after,
            )


def _foreseeable(moves: Sequence[Move], seat: Seat) -> list[Move]:
    """The moves before the first that rolls, reveals, or may come from a rival's orders."""

    def is_foreseeable(move: Move) -> bool:
        decision = move.decision
        rivals_order = decision and decision.seat != seat and decision.takes_orders()
        return not (move.rolls or rivals_order or any(event.reveals for event in move.events))

    return list(takewhile(is_foreseeable, moves))
