"""Other people's games on the running bot: added, removed, faulty, and many."""

import subprocess
import sys

import pytest

from hosting.actions import clocks
from hosting.model.table import Ending, Pause, Status
from hosting.model.weeks import WEEK
from hosting.storage import health
from rules import GAMES, THE_TEN
from tests.cogs.events import event
from tests.cogs.world import answer, controls, words
from tests.console.packages import ROOT
from tests.hosting.club import person


async def pig_lobby(world, channel=None):
    rules = (await world.ann.slash(channel or world.channel, "help")).response
    page = (await world.click(world.ann, rules, GAMES["pig"].title)).response
    return (await world.click(world.ann, page, "Open a table")).response


async def start_pig(world, channel=None):
    lobby = await pig_lobby(world, channel)
    await world.click(world.bob, lobby, "join:")
    await world.click(world.ann, lobby, "start:")
    return lobby


async def test_an_added_game_plays_to_its_end_and_stays_out_of_the_decathlon(site, world, mo):
    site.add_starter("pig")
    await start_pig(world)
    await world.take_turns(2)
    await world.play_out()
    assert words(world.posts()[-1]).startswith("Game over · Pig #1")
    await mo.slash(world.channel, "event new", game="decathlon")
    assert [each.id for each in (await event(world)).games] == list(THE_TEN)


async def test_a_removed_games_tables_pause_untouched_and_all_else_works(site, world, mo):
    site.add_starter("pig")
    await world.restart()
    channels = [world.guild.create_text_channel(name) for name in "abcd"]
    for channel in channels[:3]:
        await start_pig(world, channel)
    await world.play_out(3)
    lobby, before = await pig_lobby(world, channels[3]), await world.table()
    (due,) = (clocks.deadline(before, seat) for seat in before.waiting_seats)
    site.remove("slowplay_pig")
    await world.restart()
    await world.wait(days=5)
    assert "no longer installed" in words(world.posts(channels[0])[-1])
    for command in (
        "game list",
        "tables list",
        "mygames",
        "stats",
        "help",
        "tables report",
        "find",
    ):
        assert "went wrong" not in answer(
            await (mo if "tables" in command else world.ann).slash(world.channel, command)
        )
    for message in (lobby, *world.posts(channels[0]), world.posts(channels[2])[-1]):
        for control in controls(message):
            if control["custom_id"].split(":")[0] in ("join", "start", "play", "rules", "rematch"):
                await world.click(world.bob, message, control["custom_id"])
    assert "not installed" in answer(await mo.slash(world.channel, "tables resume", table=1))
    problems = health.examine(world.database, 0).problems
    assert "The game pig is not installed, which pauses 2 tables." in problems
    await world.resign(world.bob, channels[1])
    await mo.slash(world.channel, "tables end", table=4)
    assert [(await world.table(n)).status for n in (2, 4)] == [Status.OVER] * 2
    site.register("pig", "slowplay_pig")
    await world.restart()
    after = await world.table()
    assert (after.pause, after.state) == (None, before.state)
    assert clocks.deadline(after, *after.waiting_seats) == pytest.approx(due + 5 * 86_400, abs=60)
    await world.play_out()


@pytest.mark.parametrize(
    "edits",
    [
        {'        if choice == "Bank":': '        if choice == "Bank" and 1 / 0:'},
        {"The pot holds {view.pot}. **": "{1 / 0} **"},
        {"    return canvas": "    return 1 / 0 if offer else canvas"},
    ],
    ids=["a move", "a question", "a panel's picture"],
)
async def test_a_game_that_raises_pauses_its_own_table_only(site, world, edits):
    site.add_starter("pig", edits)
    await world.start("blobs")
    await start_pig(world, channel := world.guild.create_text_channel("pig"))
    mover = await world.to_move(2)
    panel = await world.panel(mover, channel)
    if controls(panel, "move:"):
        await world.click(mover, panel, "Bank")
    world.expected_errors = 1
    assert [(await world.table(n)).pause for n in (1, 2)] == [None, Pause.FAULT]
    await world.take_turn(1)


async def test_a_game_that_cannot_be_set_up_closes_its_lobby(site, world):
    site.add_starter("pig", {"State([0] * seats)": "1 / 0"})
    lobby, world.expected_errors = await start_pig(world), 1
    assert ((await world.table()).ending, "kept it from being set up" in words(lobby)) == (
        Ending.FAULT,
        True,
    )
    await world.start("blobs")
    await world.take_turn(2)


def test_lists_and_commands_work_with_60_games(site):
    """In a process of its own, since commands list their games as they are imported."""
    for number in range(50):
        site.add_starter(f"pig{number}")
    script = f"import sys; sys.path.append({str(site.folder)!r}); import tests.cogs.sixty_games"
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)


async def test_the_challenge_goes_round_the_ten_alone(site, club):
    site.add_starter("pig")
    met = []
    for _ in range(11):
        met.append((await club.hosting.challenges.take(1, person(1))).game_id)
        await club.wait(WEEK)
    assert (sorted(met[:10]), met[10]) == (list(THE_TEN), met[0])
