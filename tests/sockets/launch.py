"""The real `slowplay` command, pointed at the stand-in and unable to reach anything else.

python -m tests.sockets.launch PORT [hurry] [module.NAME=VALUE ...]
"""

import ast
import importlib
import sys
from functools import partialmethod

import discord
import yarl
from discord.gateway import DiscordWebSocket

import bot


def confine_to(port):
    def refuse_others(event, arguments):
        if event == "socket.connect" and arguments[1] != ("127.0.0.1", port):
            raise PermissionError(f"only the stand-in may be reached, not {arguments[1]}")
        if event == "socket.getaddrinfo" and arguments[0] != "127.0.0.1":
            raise PermissionError(f"only the stand-in may be reached, not {arguments[0]}")

    sys.addaudithook(refuse_others)
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/")


def hurry():
    """discord.py waits 2 s for more servers after a READY, and 5 s before identifying again."""

    async def at_once(*_, **__):
        pass

    client = discord.AutoShardedClient
    client.__init__ = partialmethod(client.__init__, guild_ready_timeout=0.2)
    client.before_identify_hook = at_once


def main(port, *shortened):
    """The rest of the arguments shorten the bot's patience, so that tests need not wait it out."""
    confine_to(int(port))
    for setting in shortened:
        if setting == "hurry":
            hurry()
            continue
        path, _, value = setting.partition("=")
        module, _, name = path.rpartition(".")
        assert hasattr(importlib.import_module(module), name)
        setattr(sys.modules[module], name, ast.literal_eval(value))
    sys.argv = ["slowplay"]
    bot.main()


if __name__ == "__main__":
    main(*sys.argv[1:])
