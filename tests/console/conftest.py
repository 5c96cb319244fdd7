import sys

import discord
import pytest

import bot
from cogs.client import Client


@pytest.fixture(autouse=True)
def clean_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.delenv("SLOWPLAY_DATABASE", raising=False)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setattr(discord.utils, "setup_logging", lambda: None)


@pytest.fixture
def slowplay(monkeypatch, capsys):
    async def refuse(self, token):
        raise discord.LoginFailure

    def run(line=""):
        monkeypatch.setattr(sys, "argv", ["slowplay", *line.split()])
        bot.main()
        return capsys.readouterr().out

    monkeypatch.setattr(Client, "login", refuse)
    return run
