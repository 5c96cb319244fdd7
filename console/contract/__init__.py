"""What every game must do. `slowplay check` and the test suite both run these checks."""

import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from types import ModuleType

from console.contract import fitting, playing, previews, secrecy, teaching
from console.contract.trial import NOT_REPEATED, Breach, Trial
from rules.engine import AnyGame
from rules.engine.rehearsal import NotOffered

Check = Callable[[Trial], None]
OF_A_GAME: list[Check] = [
    playing.ends_with_a_result,
    playing.asks_only_real_questions,
    playing.saves_and_repeats,
    playing.conserves_its_pieces,
    playing.is_played_by_the_computer,
    playing.can_be_imagined,
    fitting.labels_its_choices,
    fitting.narrates_in_sentences,
    fitting.fits_discord,
    fitting.draws,
    fitting.fits_a_phone,
    secrecy.shows_no_secret,
    secrecy.tells_no_secret,
    secrecy.pauses_for_no_secret,
    secrecy.seals_choices,
    previews.confirms_what_it_plays,
    previews.says_why_a_move_is_final,
    previews.hints_whole_turns,
]
OF_ITS_PAGES: list[Check] = [fitting.has_a_page_and_a_lobby, teaching.teaches]


def breaches(
    game: AnyGame, seats: int, seed: int = 0, probes: ModuleType | None = None
) -> Iterator[str]:
    """Plays one random game. Each check that fails says where, and what to mend."""
    trial = Trial(game, seats, seed, probes)
    if breach := _outcome_of(Trial.play, trial):
        yield breach
        return
    checks = [*OF_A_GAME, *(OF_ITS_PAGES if (seats, seed) == (game.seats[0], 0) else ())]
    yield from filter(None, (_outcome_of(check, trial) for check in checks))


def _outcome_of(check: Check, trial: Trial) -> str | None:
    trial.move = None
    try:
        check(trial)
    except Breach as breach:
        return f"{trial.where}: {breach}"
    except Exception as error:
        if isinstance(error, NotOffered) and check not in OF_ITS_PAGES:
            return f"{trial.where}: {NOT_REPEATED}"
        frames = traceback.extract_tb(error.__traceback__)
        homes = (str(trial.game.folder), str(Path("render", trial.game.id)), "probes.py")
        *_, last = [
            each for each in frames if any(home in each.filename for home in homes)
        ] or frames
        raised = traceback.format_exception_only(error)[-1].strip()
        place = f"{last.filename}, line {last.lineno}"
        return f"{trial.where}: `{last.name}` raised {raised}. See {place}."
    return None
