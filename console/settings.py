"""Settings, from the environment or from `.env` in the working directory."""

import os
from pathlib import Path

import platformdirs
from dotenv import dotenv_values


def token() -> str:
    if found := _setting("DISCORD_TOKEN"):
        return found
    raise SystemExit(
        "DISCORD_TOKEN is not set: copy .env.example to .env and put your token in it."
    )


def database() -> Path:
    """By default in the user's data folder, which outlives any checkout or reinstall."""
    default = platformdirs.user_data_path("slowplay", appauthor=False) / "slowplay.sqlite3"
    return Path(_setting("SLOWPLAY_DATABASE") or default).expanduser().absolute()


def existing_database() -> Path:
    if not (path := database()).is_file():
        raise SystemExit(f"There is no database at {path}; SLOWPLAY_DATABASE says where it is.")
    return path


def _setting(name: str) -> str:
    try:
        value = os.environ.get(name) or dotenv_values(".env", encoding="utf-8-sig").get(name)
    except UnicodeDecodeError:
        raise SystemExit(".env is not UTF-8 text: save it again with that encoding.") from None
    except OSError as error:
        raise SystemExit(f".env cannot be read: {error.strerror}.") from None
    return (value or "").strip()
