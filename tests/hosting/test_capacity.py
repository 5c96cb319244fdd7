"""Nothing waits behind something slower."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from hosting.actions import clocks
from hosting.fair_share import FairShare
from hosting.model.outbox import To
from hosting.scheduling import computer, scheduler
from tests.sockets.people import until


async def test_owners_take_turns_however_much_one_has_queued():
    share, order = FairShare(1), []

    async def work(owner):
        async with share.turn(owner):
            order.append(owner)
            await asyncio.sleep(0)

    await asyncio.gather(*map(work, "aaaaabcb"))
    assert "".join(order) == "abcabaaa"


async def test_urgent_work_goes_ahead_of_all_that_is_waiting():
    share, order = FairShare(1), []

    async def work(owner):
        async with share.turn(owner, urgent=owner.isupper()):
            order.append(owner)
            await asyncio.sleep(0)

    await asyncio.gather(*map(work, "abcdEFE"))
    assert "".join(order) == "aEFEbcd"


async def test_a_cancelled_wait_gives_up_no_capacity():
    share = FairShare(1)

    async def work():
        async with share.turn("a"):
            await asyncio.sleep(0)
            return True

    tasks = [asyncio.create_task(work()) for _ in range(4)]
    await asyncio.sleep(0)
    for task in tasks[:3]:
        task.cancel()
    assert await asyncio.wait_for(tasks[3], 30)


async def test_hanging_dms_to_one_person_delay_nobody_else(club):
    send, hanging, posted = club.send, asyncio.Event(), asyncio.Event()
    for channel in range(1, scheduler.SENDS_AT_ONCE + 3):
        await club.start("leaves", 2, channel, people=[1, 100 + channel])

    async def hang_for_one(letter):
        if letter.via == (To.PLAYER, 1):
            await hanging.wait()
        elif letter.via == (To.TABLE, 1):
            posted.set()
        return await send(letter)

    club.send = hang_for_one
    for number in range(2, scheduler.SENDS_AT_ONCE + 3):
        await club.do(lambda at: clocks.owe_panel(at, at.table.seat_of(1)), table=number)
    await club.do(lambda change: change.announce("News."))
    await asyncio.wait_for(posted.wait(), 30)
    hanging.set()


async def test_searches_delay_no_other_table_and_hints_share_one(club, monkeypatch):
    thinker, searches, release = club.thinker, [], asyncio.Event()

    async def slow(owner, work):
        searches.append(owner)
        await release.wait()
        return ["A hint"] if owner == 8 else work.args[2].choices[0]

    monkeypatch.setattr(thinker, "in_another_process", slow)
    other = await club.start("blobs", 2, 99, people=[8, 9])
    for channel in range(1, 41):
        await club.start("blobs", 2, channel)
    for number in range(2, 42):
        async with club.store.change(number) as change:
            first = change.table.seats[change.table.waiting_seats[0]]
            first.holder.strong = first.wait.timed_out = True
    hints = [asyncio.create_task(thinker.hint(other, 0)) for _ in range(20)]
    club.sent.clear()
    await club.do(lambda change: change.announce("News."))
    await until(lambda: club.sent)
    assert searches.count(8) == 1
    release.set()
    assert await asyncio.gather(*hints) == [["A hint"]] * 20


async def test_the_strong_computer_takes_as_long_over_a_hand_with_nothing_in_it(club, monkeypatch):
    table, searched = await club.start("valley", 2), []

    async def note(owner, work):
        searched.append(len(work.args[2].choices))
        return work.args[2].choices[0]

    monkeypatch.setattr(club.thinker, "in_another_process", note)
    seat = next(iter(table.match.waiting))
    table.seats[seat].holder.strong = table.seats[seat].wait.timed_out = True
    await club.thinker.plan(table)
    assert searched == [1]

    slept = []
    monkeypatch.setattr(computer.time, "sleep", slept.append)
    computer._search(
        "valley", table.match.view(seat), table.match.offer(table.match.waiting[seat]), 1000
    )
    assert slept[0] > 900


async def test_one_hosts_searches_do_not_hold_up_anothers(club):
    thinker, order = club.thinker, []
    thinker._processes, thinker._searches = ThreadPoolExecutor(1), FairShare(1)
    owners = [1] * 6 + [2]
    await asyncio.gather(*(thinker.in_another_process(o, partial(order.append, o)) for o in owners))
    assert order.index(2) < 3


async def test_quick_choices_have_a_thread_of_their_own(club):
    thread = await club.thinker.in_a_thread(1, threading.current_thread)
    assert thread.name.startswith("thinking")
