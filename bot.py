"""Builds the bot, and is the `slowplay` command."""

import argparse

from console import simulate


def main() -> None:
    parser = argparse.ArgumentParser(prog="slowplay", description="Board games by post on Discord.")
    subcommands = parser.add_subparsers(dest="subcommand")
    simulate.add_arguments(subcommands.add_parser("simulate", help="play without Discord"))
    simulate.main(parser.parse_args())


if __name__ == "__main__":
    main()
