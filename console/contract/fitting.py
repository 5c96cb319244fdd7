"""A game's words and pictures are fit to be shown, on Discord and on a phone."""

import io
import re

from PIL import Image

import render
from cogs.screens import lobby as lobby_screen
from cogs.screens import manual, phone
from console.contract.screens import LONGEST_NAME, check_limits, every_screen, story_of, table_at
from console.contract.taps import on_a_phone
from console.contract.trial import Trial, require
from console.contract.walk import asked, clone, offers, question
from hosting.actions import lobby
from hosting.model.players import Player
from hosting.model.seats import Holder, TableSeat
from hosting.model.table_parts import Venue
from render.kit import WIDTH

_INTERNALS = re.compile(r"\bNone\b|<(?!seat \d>)\w|\w_\w|\w\(\w+=|\(-?\d+, -?\d+\)")
_LARGEST_PICTURE = 200_000
_USUAL_TABLE = 4


def check_words(said: str) -> None:
    require(not _INTERNALS.search(said), f"“{said}” shows a name from the code. Put it in words.")


def labels_its_choices(trial: Trial) -> None:
    for match in trial.samples():
        for seat in range(trial.seats):
            for (decision, choices), view in offers(match, seat):
                name, keys = decision.name, [decision.key(choice) for choice in choices]
                labels = [decision.label(view, choice) for choice in choices]
                require(len(set(keys)) == len(keys), f"{name} offers one choice twice.")
                require(
                    len({label.text for label in labels}) == len(labels),
                    f"two choices of {name} have one label. Give each its own.",
                )
                require(len(decision.prompt) <= 34, f"{name}'s prompt is over 34 letters.")
                for key, label in zip(keys, labels, strict=True):
                    require(
                        re.fullmatch(r"[^:]{1,64}", key),
                        f"“{key}” cannot go in a button. Keep a choice short, with no colon.",
                    )
                    require(
                        0 < len(label.text) <= 80 and len(label.detail) <= 100,
                        f"the label of {key} needs 1 to 80 letters, and 100 at most of detail.",
                    )
                    check_words(" ".join([*label, decision.question(view)]))


def narrates_in_sentences(trial: Trial) -> None:
    for match in trial.every_position():
        for event in (event for move in match.moves for event in move.events):
            for sentence in filter(None, (event.text(), event.muted_text())):
                check_words(sentence)
                require(len(sentence) <= 600, f"{type(event).__name__} is over 600 letters.")


def fits_discord(trial: Trial) -> None:
    entries = story_of(trial.positions)
    for match in trial.samples():
        for message in every_screen(table_at(match), entries):
            check_limits(message)
    for message in every_screen(table_at(clone(trial.end())), entries):
        check_limits(message)


def draws(trial: Trial) -> None:
    game, samples = trial.game, len(list(trial.samples()))
    for number, match in enumerate(trial.samples()):
        seat = asked(match)[0]
        offer, view = question(match, seat), match.view(seat)
        _check_picture(render.board(game, match.draft(seat).view, offer))
        if (preview := match.preview(seat, offer.decision.key(offer.choices[-1]))).final:
            _check_picture(render.board(game, preview.view))
        if number in (0, samples // 2):
            _check_picture(render.board(game, match.view(None)))
        if number in (samples // 2, samples - 1) and match.secrets(seat):
            _check_picture(render.hand(game, view))
        for title in game.sheets(view) if number == samples - 1 else ():
            _check_picture(render.sheet(game, view, title))
    for reader in (None, trial.seats - 1):
        _check_picture(render.board(game, trial.end().view(reader)))


def fits_a_phone(trial: Trial) -> None:
    if trial.seats <= _USUAL_TABLE and trial.seed == 0:
        measure = on_a_phone(trial.game, trial.seats, games=2)
        tallest = max(measure.screens, key=phone.height)
        require(
            measure.share_that_fits >= 0.9,
            f"only {measure.share_that_fits:.0%} of steps fit a phone's screen, and nine in ten "
            f"must. Shorten the question or its choices. The tallest is “{tallest.cards[-1].text}”",
        )


def has_a_page_and_a_lobby(trial: Trial) -> None:
    game = trial.game
    page = game.folder.joinpath("README.md").read_text(encoding="utf-8")
    require(page.startswith(f"# {game.title}\n"), f"README.md must begin with “# {game.title}”.")
    require(game.designer in page, f"README.md must credit the designer, {game.designer}.")
    require("\n|" not in page, "README.md has a table, which Discord cannot show. Use a list.")
    for number in range(20):
        check_limits(manual.rules(game, number))
    table = lobby.new_table(game, Venue(1, 2, 2), Holder(LONGEST_NAME, Player(3)), "_" * 60)
    table.seats += [TableSeat(lobby.computer()) for _ in range(2, game.seats[-1])]
    check_limits(lobby_screen.lobby(table))


def _check_picture(png: bytes) -> None:
    width, height = Image.open(io.BytesIO(png)).size
    require(
        1 <= width / height <= 1.5,
        f"a picture is {width} by {height}. Make it {WIDTH} wide, and 720 to {WIDTH} high.",
    )
    require(len(png) < _LARGEST_PICTURE, "a picture is over 200 kB. Use flatter colours.")
