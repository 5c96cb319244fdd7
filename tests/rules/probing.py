"""Random games with the probes that are kept beside each game's tests."""

from importlib import import_module

from console.contract.trial import Trial


def probes(game):
    return import_module(f"tests.rules.{game.id}.probes")


def walk(game, seats, seed=0):
    trial = Trial(game, seats, seed, probes(game))
    trial.play()
    return trial
