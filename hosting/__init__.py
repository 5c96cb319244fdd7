"""Tables without Discord: lobbies, turns, clocks, the outbox and SQLite."""

from importlib.metadata import version

VERSION = version("slowplay")
