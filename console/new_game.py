"""`slowplay new-game`: a small working game, as a package to start from."""

import argparse
from importlib.resources import files
from pathlib import Path
from string import Template

from console import games
from rules import GAMES
from rules.engine.register import Unfit, check_id

_STARTER = files("console.starter")
_NEXT = """\
Wrote {id}/, which holds the dice game Pig under the name {title}. Its rules are in
{id}/{package}/__init__.py. Install it where Slowplay is, and try it:

    pip install -e ./{id}
    slowplay check {id}
    slowplay look {id}
    slowplay demo

If Slowplay is a uv tool, install it again with `--with-editable ./{id}` in place of pip."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("id", type=games.word, help="a short name, such as pig")


def main(arguments: argparse.Namespace) -> None:
    game_id: str = arguments.id
    try:
        check_id(game_id)
    except Unfit as unfit:
        raise SystemExit(f"{game_id!r} cannot be a game's id: {unfit}.") from None
    if game_id in GAMES:
        raise SystemExit(f"{GAMES[game_id].title} has the id {game_id} already. Pick another.")
    names = {"id": game_id, "title": game_id.replace("_", " ").title().strip()}
    names |= {"package": f"slowplay_{game_id}", "project": f"slowplay-{game_id.strip('_')}"}
    try:
        _write(Path(game_id), names)
    except FileExistsError:
        raise SystemExit(f"{game_id} already exists here, and is unchanged.") from None
    except OSError as error:
        raise SystemExit(f"{game_id}/ cannot be written: {error.strerror}.") from None
    print(_NEXT.format(**names))


def _write(folder: Path, names: dict[str, str]) -> None:
    folder.mkdir()
    (package := folder / names["package"]).mkdir()
    sources = {_STARTER / "pyproject.template": folder / "pyproject.toml"}
    sources |= {
        each: package / each.name for each in (_STARTER / "game").iterdir() if each.is_file()
    }
    for source, target in sources.items():
        if target.suffix == ".png":
            target.write_bytes(source.read_bytes())
        else:
            written = Template(source.read_text(encoding="utf-8")).substitute(names)
            target.write_text(written, encoding="utf-8")
