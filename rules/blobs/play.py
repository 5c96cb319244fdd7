"""What a player decides in a turn: whether to split, where to move, and where to push."""

from collections.abc import Mapping

from rules.blobs import events
from rules.blobs.board import Route, blobs_of, enemies_of, free_neighbours, partner_of, routes
from rules.blobs.components import BLOBITE_STEPS, FLOWERS, Blob, Form
from rules.blobs.setup import StepAside, intruders
from rules.blobs.state import Phase, State, Trail
from rules.blobs.turn import end_turn, grow_then_move
from rules.engine import AnyDecision, Dealer, Decision, Label, Square, count, who


def decisions(state: State) -> list[AnyDecision]:
    seat = state.mover
    match state.phase:
        case Phase.SETTING_UP:
            return [StepAside(seat, intruders(state)[0])]
        case Phase.MOVING_BLOBITES:
            return [MoveBlobite(seat, state.unmoved[0])]
        case Phase.SPLITTING:
            return [SplitSlug(seat, _slug(state))]
        case Phase.MOVING_SLUG:
            return [MoveSlug(seat, _slug(state))]
        case Phase.PUSHING:
            victim = enemies_of(seat, state.blobs)[_slug(state).square]
            return [PushBlobite(seat, victim)]
        case Phase.OVER:
            return []


class MoveBlobite(Decision[State, State, Square], frozen=True):
    blobite: Blob

    prompt = "move your blobites"
    lesson = (
        "Each of your two blobites takes up to two steps, never diagonally, "
        "and eats the flower that it ends on."
    )

    def question(self, view: State) -> str:
        other = "" if len(view.unmoved) == 2 else "other "
        return f"**Where does your {other}blobite on {self.blobite.square} go?**"

    def choices(self, state: State) -> list[Square]:
        return sorted(self._routes(state))

    def label(self, view: State, choice: Square) -> Label:
        return _destination(view, self.blobite, choice, merges=self._merges(view, choice))

    def forced(self, state: State) -> bool:
        return len(self._routes(state)) == 1

    def apply(self, state: State, choice: Square, dealer: Dealer) -> None:
        _move(state, self.blobite, self._routes(state)[choice], dealer)
        state.unmoved.remove(self.blobite)
        if not state.unmoved:
            end_turn(state, dealer)

    def _merges(self, view: State, choice: Square) -> bool:
        return len(view.unmoved) == 1 and choice == partner_of(self.blobite, view.blobs).square

    def _routes(self, state: State) -> Mapping[Square, Route]:
        steps = 0 if self.blobite.stunned else BLOBITE_STEPS
        return routes(self.blobite, steps, state.blobs)


class SplitSlug(Decision[State, State, bool], frozen=True):
    slug: Blob

    prompt = "split or move your slug"
    lesson = "Two blobs on one square are a slug. It is faster, but two blobites cover more ground."

    def question(self, view: State) -> str:
        draw = " You must say before you draw from the hat." if len(view.flowers) < FLOWERS else ""
        return f"**Does your slug on {self.slug.square} split?**{draw}"

    def choices(self, state: State) -> list[bool]:
        return [False, True]

    def label(self, view: State, choice: bool) -> Label:
        if choice:
            return Label("Split", "Two small blobites move up to two squares each")
        return Label("Stay a slug", "Move up to three squares, and push enemy blobites")

    def apply(self, state: State, choice: bool, dealer: Dealer) -> None:
        if choice:
            state.blobs.remove(self.slug)
            state.blobs += [Blob(self.seat, self.slug.square)] * 2
            dealer.announce(events.SlugSplit(self.slug))
        grow_then_move(state, dealer)


class MoveSlug(Decision[State, State, Square], frozen=True):
    """The slug goes straight to where it stops, or to the next blobite that it pushes."""

    slug: Blob

    prompt = "move your slug"
    lesson = (
        "A slug takes up to three steps and eats the flower that it ends on. "
        "Step onto an enemy blobite to push it aside."
    )

    def question(self, view: State) -> str:
        steps = count(view.slug_steps, "step")
        return f"**Where does your slug on {self.slug.square} go?** It has {steps} left."

    def choices(self, state: State) -> list[Square]:
        return sorted(routes(self.slug, state.slug_steps, state.blobs))

    def label(self, view: State, choice: Square) -> Label:
        if victim := enemies_of(self.seat, view.blobs).get(choice):
            return self._pushing(view, victim)
        return _destination(view, self.slug, choice)

    def _pushing(self, view: State, victim: Blob) -> Label:
        square = victim.square
        spare = view.slug_steps - _steps(routes(self.slug, view.slug_steps, view.blobs)[square])
        on_flower = square in view.flowers
        eats = on_flower and not spare
        stun = f"Stun {who(victim.seat)}'s blobite{' on a flower' if on_flower else ''}"
        return Label(
            f"{square}: push, eat" if eats else f"{square}: push",
            f"{stun}, with {count(spare, 'step')} left",
            move=f"Slug {self.slug.square} to {square}",
        )

    def forced(self, state: State) -> bool:
        return len(self.choices(state)) == 1

    def apply(self, state: State, choice: Square, dealer: Dealer) -> None:
        route = routes(self.slug, state.slug_steps, state.blobs)[choice]
        _move(state, self.slug, route, dealer)
        state.slug_steps -= _steps(route)
        if choice in enemies_of(self.seat, state.blobs):
            state.phase = Phase.PUSHING
        else:
            end_turn(state, dealer)


class PushBlobite(Decision[State, State, Square], frozen=True):
    victim: Blob

    prompt = "push a blobite"
    lesson = "You choose where the blobite lands. It is stunned, and misses its next move."

    def question(self, view: State) -> str:
        return f"**Where do you push {who(self.victim.seat)}'s blobite from {self.victim.square}?**"

    def choices(self, state: State) -> list[Square]:
        return free_neighbours(self.victim.square, taken=[blob.square for blob in state.blobs])

    def label(self, view: State, choice: Square) -> Label:
        on_flower = choice in view.flowers
        warning = "Onto a flower, which it can eat even while stunned" if on_flower else ""
        return Label(str(choice), warning, move=f"push the blobite to {choice}")

    def forced(self, state: State) -> bool:
        return len(self.choices(state)) == 1

    def apply(self, state: State, choice: Square, dealer: Dealer) -> None:
        state.change(self.victim, into=self.victim._replace(square=choice, stunned=True))
        state.trails.append(Trail(self.victim.seat, (self.victim.square, choice), pushed=True))
        dealer.announce(events.BlobitePushed(self.seat, self.victim, choice))
        if state.slug_steps > 0:
            state.phase = Phase.MOVING_SLUG
        else:
            end_turn(state, dealer)


def _move(state: State, blob: Blob, route: Route, dealer: Dealer) -> None:
    state.change(blob, into=blob._replace(square=route[-1]))
    if _steps(route) > 0:
        state.trails.append(Trail(blob.seat, route))
    elif state.trails and blob.form is Form.SLUG:
        dealer.announce(events.SlugStopped(blob))
        return
    dealer.announce(events.BlobMoved(blob, route[-1]))


def _destination(view: State, blob: Blob, square: Square, *, merges: bool = False) -> Label:
    """'c5', 'c5: eat' or 'c5: merge': short enough that a blobite's moves are buttons.

    A merge promises no meal, since the partner would eat a flower there anyway.
    """
    stays, stops = square == blob.square, bool(view.trails) and blob.form is Form.SLUG
    way = f"{'stops' if stops else 'stays'} on {square}" if stays else f"{blob.square} to {square}"
    move = f"{blob.form.capitalize()} {way}"
    if merges:
        return Label(f"{square}: merge", move=f"{move}, merging")
    deeds = ["stay"] if stays else []
    if square in view.flowers:
        deeds.append("eat")
        move += ", eating a flower"
    return Label(f"{square}: {', '.join(deeds)}" if deeds else str(square), move=move)


def _slug(state: State) -> Blob:
    (slug,) = blobs_of(state.mover, state.blobs)
    return slug


def _steps(route: Route) -> int:
    return len(route) - 1
