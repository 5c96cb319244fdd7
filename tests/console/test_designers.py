"""`new-game`, `check`, `look` and `report`, on games that are installed beside Slowplay."""

import json
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from PIL import Image

import render.kit
import rules.engine
from console import settings
from hosting.actions import endings, lobby
from hosting.model.players import DAY
from rules import GAMES
from tests.console.packages import ROOT
from tests.hosting.club import Club, person


def test_a_new_game_installs_keeps_the_contract_and_draws(slowplay, site):
    assert "pip install -e ./hot_dice" in slowplay("new-game Hot_Dice")
    project = tomllib.loads(Path("hot_dice/pyproject.toml").read_text())
    ((game_id, package),) = project["project"]["entry-points"]["slowplay.games"].items()
    shutil.copytree(Path("hot_dice", package), site.folder / package)
    site.register(game_id, package)
    assert "Hot Dice keeps the contract in 3 random games" in slowplay("check hot_dice --games 1")
    assert json.loads(slowplay("simulate hot_dice --games 3 --json"))["endings"] == {"target": 3}
    slowplay("look hot_dice")
    assert [Image.open(f"pictures/{n}.png").width for n in ("post", "phone")] == [1080, 820]


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [("leaves", "has the id"), ("all", "own use"), ("../up", "small letters"), ("taken", "exists")],
)
def test_new_game_refuses_a_bad_id_and_overwrites_nothing(slowplay, typed, complaint):
    Path("taken").mkdir()
    with pytest.raises(SystemExit, match=complaint):
        slowplay(f"new-game {typed}")
    assert [each.name for each in Path().rglob("*")] == ["taken"]


@pytest.mark.parametrize(
    ("edits", "complaint"),
    [
        ({"max(state.scores) < TARGET": "True"}, "does not end. Add a limit"),
        ({"return state.pot == 0": "return True", "< TARGET": ">= 0"}, "go on without end"),
        (
            {"dealer.roll(6)": "OWN.randint(1, 6)", "class State": "OWN = Random(0)\nclass State"},
            "Take all chance from the dealer",
        ),
        ({"[0] * seats": "[0] * 9"}, "asks seat 2, but"),
        ({"(score,) for score in state.scores": "(0,)"}, "a `merit` and a `breakdown` for each"),
        (
            {"banked {self.pot}": "banked {1 // 0}"},
            r"`text` raised ZeroDivision.*__init__.py, line",
        ),
        (
            {"return Label(choice)": "return Label('Go')"},
            "two choices of RollOrBank have one label",
        ),
        ({"bare_table(720)": "bare_table(300)"}, "1080 by 300"),
        ({"The pot holds {view.pot}. **": "{'Think hard. ' * 90}**"}, "fit a phone's screen"),
        ({'else "Roll"': 'else "Hop"'}, "`casual` gave 'Hop'"),
        ({"designed by tradition": "old"}, "must credit the designer"),
    ],
)
def test_a_failure_names_the_seed_and_what_to_mend(slowplay, site, monkeypatch, edits, complaint):
    monkeypatch.setattr("console.contract.trial.LONGEST_GAME", 500)
    site.add_starter("pig", edits)
    with pytest.raises(SystemExit, match=f"Seed 0, 2 seats.*{complaint}") as failure:
        slowplay("check pig")
    assert str(failure.value).endswith("slowplay check pig --seats 2 --seed 0 --games 1")


@pytest.mark.parametrize(
    ("harm", "why"),
    [
        ("board.png", r"slowplay_pig.board\.png is missing"),
        ("README.md", r"README\.md is missing"),
        ("pictures.py", "No module named 'slowplay_pig.pictures'"),
        ({"TARGET = 50": "TARGET = = 50"}, "SyntaxError"),
        ({"TARGET = 50": "raise SystemExit('no\\nway')"}, "SystemExit: no way"),
        ({'id="pig"': 'id="hog"'}, "must be a Game with the id 'pig'"),
        ({"range(2, 5)": "range(1, 5)"}, "must seat 2 to 8"),
    ],
)
def test_a_game_that_cannot_load_is_left_out_with_one_line(slowplay, site, harm, why):
    package = site.add_starter("pig", None if isinstance(harm, str) else harm)
    if isinstance(harm, str):
        (package / harm).unlink()
    (said,) = GAMES.left_out.values()
    assert re.fullmatch(f"The game pig in slowplay_pig is left out: .*{why}.*", said)
    with pytest.raises(SystemExit, match=why):
        slowplay("check pig")
    assert len(GAMES) == 10


async def test_an_id_in_use_is_left_out_in_the_log_and_in_status(
    slowplay, site, monkeypatch, caplog, capsys
):
    site.add_starter("leaves")
    monkeypatch.setenv("SLOWPLAY_DATABASE", "live.sqlite3")
    await (club := Club(settings.database())).open()
    await club.close()
    with pytest.raises(SystemExit):
        slowplay("status")
    said = "The game leaves in slowplay_leaves is left out: rules.leaves has that id already."
    assert (caplog.messages.count(said), said in capsys.readouterr().out) == (1, True)
    assert GAMES["leaves"].title == "Leaves in the Wind"


def test_a_package_can_be_imported_before_slowplay_is(site):
    site.add_starter("pig")
    script = "import slowplay_pig.pictures; from rules import GAMES; print(GAMES['pig'].title)"
    assert python(script, site.folder) == "Pig"


def test_a_game_placed_in_the_checkout_as_the_released_guide_says_runs(site):
    page = Path(__file__).with_name("released_pig.md").read_text(encoding="utf-8")
    for path, code in re.findall(r"^`(\S+?\.py)`\n\n```python\n(.*?)^```", page, re.M | re.S):
        (file := site.folder / "checkout" / path).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(code, encoding="utf-8")
    home = site.folder / "checkout" / "rules" / "pig"
    (home / "README.md").write_text("# Pig\n\n![A board](board.png)\n\nBy tradition.\n")
    shutil.copy(GAMES["blobs"].folder / "board.png", home)
    script = (
        "import rules, render\n"
        f"rules.__path__.append({str(home.parent)!r})\n"
        f"render.__path__.append({str(home.parents[1] / 'render')!r})\n"
        "from console import contract\n"
        "print(list(contract.breaches(rules.GAMES['pig'], 2)))"
    )
    assert python(script, site.folder) == "[]"


def python(script, path):
    command = [sys.executable, "-c", f"import sys; sys.path.append({str(path)!r})\n{script}"]
    return subprocess.check_output(command, cwd=ROOT, text=True).strip()


async def test_report_gives_the_figures_of_peoples_games_and_names_nobody(slowplay, monkeypatch):
    monkeypatch.setenv("SLOWPLAY_DATABASE", "live.sqlite3")
    await (club := Club(settings.database())).open()
    try:
        assert "Nobody has finished" in slowplay("report fruitflies")
        played = await club.start("fruitflies", 2)
        await club.wait(2 * DAY)
        played = await club.play_quickly(played)
        await club.act(1, lobby.set_computers, 1, table=await club.lobby("fruitflies", 2))
        await club.idle()
        resigned = await club.act(1, endings.resign, table=2)
        await club.start("fruitflies", 2)
        practice = await club.hosting.lobbies.practise(GAMES["fruitflies"], person(3))
        await club.act(3, endings.resign, table=practice.id)
        printed, found = (
            slowplay("report fruitflies"),
            json.loads(slowplay("report fruitflies --json")),
        )
    finally:
        await club.close()
    assert found.keys() >= json.loads(slowplay("simulate fruitflies --games 1 --json")).keys()
    assert found["endings"] == {played.match.outcome.ending: 1, "resignation": 1}
    wins = [*played.winners, *resigned.winners]
    assert found["wins_by_seat"] == [wins.count(seat) / 2 for seat in (0, 1)]
    assert (found["games"], found["wins_by_player"], found["resignations"]) == (2, [0.5, 0.5], 1)
    assert (found["days"], found["waits"]) == (2, sum(each.waits for each in played.seats))
    assert 1 < found["choices_per_wait"] < 5
    assert ("people 50.0%" in printed, "P1" in printed) == (True, False)


@pytest.mark.parametrize("module", [rules.engine, render.kit], ids=lambda each: each.__name__)
def test_the_reference_lists_every_public_name(module):
    page = (ROOT / "docs" / "game-reference.md").read_text(encoding="utf-8")
    section = page.partition(f"## `{module.__name__}`")[2].partition("\n## ")[0]
    listed = {
        name
        for row in re.findall(r"(?m)^\| (.*?) \|", section)
        for name in re.findall(r"`(\w+)", row)
    }
    assert listed == set(module.__all__)


def test_the_starter_and_the_example_use_only_public_names():
    files = [*(ROOT / "console/starter").rglob("*.py"), *(ROOT / "examples").rglob("*.py")]
    for source in (each.read_text(encoding="utf-8") for each in files):
        assert set(re.findall(r"(?:from|import) ((?:rules|render)\S*)", source)) <= {
            "rules.engine",
            "render.kit",
        }
