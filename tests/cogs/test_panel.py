import pytest

from cogs.messages import text
from cogs.screens import orders, reading
from console import simcord_adapter
from hosting.model.kinds import Kind
from hosting.model.players import Person
from rules.engine import Ordered
from tests import toy
from tests.cogs.world import answer, controls, labels, pinged, silent, stored, words
from tests.rules.helpers import new_match


@pytest.fixture
async def dealt(world):
    """Two seats of Leaves, with the first card still to play."""
    await world.start()
    await world.take_turns(2)
    return await world.seated()


async def test_a_turn_buzzes_once_in_the_channel(world, dealt):
    first, second = dealt
    post, dm = world.posts()[-1], world.dms(first)[-1]
    headline = "Your turn · Leaves in the Wind #1 · play a wind card"
    assert dm.content.splitlines()[0] == headline
    assert post.content.splitlines()[0] == headline.replace("turn", f"turn, {first.mention}")
    assert (pinged(post), silent(post), silent(dm)) == ({first.id}, False, True)
    assert world.channel.mention in dm.content
    assert "Mission:" in words(world.dms(second)[-1])
    assert "Mission:" not in words(post)


async def test_a_player_can_be_buzzed_by_dm_instead(world, dealt):
    _, second = dealt
    settings = (await second.user.slash("settings")).response
    await world.select(second, settings, "setting:buzz_by_dm", "1")
    await world.take_turn()
    post, dm = world.posts()[-1], world.dms(second)[-1]
    assert (pinged(post), silent(post), silent(dm)) == (set(), True, False)


async def test_a_move_is_confirmed_and_can_be_taken_back_until_then(world, dealt):
    first, _ = dealt
    panel, posts = await world.panel(first), len(world.posts())
    card = labels(panel, "move:")[0]
    await world.click(first, panel, card)
    assert f"Confirm: {card}?" in words(panel)
    await world.click(first, panel, "undo:")
    assert card in labels(panel, "move:")
    assert len(world.posts()) == posts
    await world.click(first, panel, card)
    await world.click(first, panel, "Don't ask again")
    assert f"Your card is {card}" in words(panel)
    await world.take_turn()
    await world.click(first, await world.panel(first), "move:")
    assert len(world.posts()) == posts + 3


async def test_out_of_turn_and_with_no_seat_there_is_nothing_to_answer(world, dealt):
    _, second = dealt
    waiting, watching = await world.panel(second), await world.panel(world.dev)
    assert controls(waiting, "move:") == controls(watching, "move:") == []
    assert "Waiting for" in words(waiting)
    assert "you are watching" in words(watching)
    assert "Mission" not in words(watching)
    assert "not your turn" in answer(await second.slash(world.channel, "move", choice="nonsense"))
    assert "no seat" in answer(await world.dev.slash(world.channel, "hand"))


@pytest.mark.parametrize("typed", ["e5", " E5 ", "e 5"])
async def test_a_move_can_be_typed(world, typed):
    await world.start()
    person = await world.to_move()
    assert "Confirm: Start on e5?" in answer(
        await person.slash(world.channel, "move", choice=typed)
    )


async def test_an_unclear_move_is_explained(world):
    await world.start()
    person = await world.to_move()
    assert "try Surprise me, a1" in answer(await person.slash(world.channel, "move", choice="5"))
    assert "not one of your" in answer(await person.slash(world.channel, "move", choice="k11"))
    assert "nothing changed" in answer(await person.slash(world.channel, "move", choice="1:0:x"))
    suggested = await person.autocomplete(world.channel, "move", "choice", "J1")
    assert [each["name"] for each in suggested] == ["j1", "j10"]


async def test_the_hand_the_text_twin_and_the_collections(world, dealt):
    first, _ = dealt
    state = (await world.table()).match.state
    hand = (await first.user.slash("hand")).response
    assert all(str(wind) in words(hand) for wind in state.hands[0])
    assert state.missions[0] in hand.attachments[0].description
    twin = answer(await world.click(world.dev, world.posts()[-1], "As text"))
    assert all(f"{leaf} on {square}" in twin for square, leaf in state.yard)
    assert "discarded" in answer(await world.click(world.dev, world.posts()[-1], "Collections"))


async def test_text_only_players_get_the_board_in_words(world, dealt):
    first, _ = dealt
    await world.select(first, (await first.user.slash("settings")).response, "setting:text", "1")
    panel = await world.panel(first)
    assert panel.attachments == []
    assert "Children:" in words(panel)


async def test_in_a_dm_commands_mean_the_most_urgent_table(world):
    await world.start()
    other = world.guild.create_text_channel("other")
    lobby = await world.open_lobby(channel=other)
    await world.select(world.ann, lobby, "option:", "12h")
    for target in ("computer:", "start:"):
        await world.click(world.ann, lobby, target)
    assert "Wind #2" in answer(await world.ann.user.slash("play"))
    assert "Wind #1" in answer(await world.ann.user.slash("play", table=1))
    assert [c["value"] for c in await world.ann.user.autocomplete("move", "table", "")] == [2, 1]
    assert "Say which" in answer(await world.ann.user.slash("game resign"))


async def test_rules_help_and_the_log_turn_their_pages(world, dealt):
    rules = (await world.ann.slash(world.channel, "rules")).response
    assert "ilta" in words(rules)
    await world.click(world.ann, rules, "Next ▶")
    assert "page 2" in words(rules)
    overview = (await world.ann.user.slash("help")).response
    assert "ilta" in answer(await world.select(world.ann, overview, "learn:", "leaves"))
    await world.take_turns(24)
    log = (await world.dev.slash(world.channel, "game log")).response
    while not controls(log, "log:")[0].get("disabled"):
        assert "🔒" not in words(log)
        await world.click(world.dev, log, "◀ Previous")
    assert "The game began" in words(log)
    own = (await world.ann.slash(world.channel, "game log")).response
    await world.click(world.ann, own, "◀ Previous")
    assert "🔒 Your card" in words(own)


async def test_steps_inside_a_turn_post_nothing_and_can_be_undone(world, toy_game):
    await world.start_toy()
    panel, posts = await world.panel(world.ann), len(world.posts())
    await world.click(world.ann, panel, "Number 2")
    assert labels(panel, "move:") == ["Times 1", "Times 2"]
    assert "Multiplies your number" in words(panel)
    await world.restart()
    await world.click(world.ann, panel, "undo:")
    assert labels(panel, "move:") == ["Number 0", "Number 1", "Number 2"]
    assert (controls(panel, "undo:"), len(world.posts())) == ([], posts)


async def test_a_sealed_order_posts_nothing_and_stales_no_other_panel(world, toy_game):
    await world.start_toy()
    assert pinged(world.posts()[-1]) == {world.ann.id, world.bob.id}
    posts = len(world.posts())
    anns, bobs = await world.panel(world.ann), await world.panel(world.bob)
    for key in ("Pick.1", "Seal.1"):
        await world.choose(world.ann, anns, key)
    assert len(world.posts()) == posts
    assert "Bob (pick a number)" in words(anns)
    await world.click(world.bob, bobs, "Number 2")
    assert "Times 1" in labels(bobs)


async def test_optional_choices_and_standing_orders_are_on_the_panel(world, toy_game):
    await world.start_toy()
    first, second = await world.seated()
    panel = await world.panel(first)
    await world.click(first, panel, "Give a coin")
    await world.choose(first, panel, "Gift.1")
    assert f"gave a coin to Ⓑ {second.name}" in words(world.posts()[-1])
    await world.click(first, panel, "Standing orders")
    await world.select(first, panel, "orders:1:again", "always")
    assert "**After a round:** Go on" in words(panel)
    await world.take_turns(2)
    assert (await world.table()).match.state.round == 2


async def test_ballos_covered_cards_are_in_the_post_but_not_the_log_until_the_end(world):
    await world.start("ballo", 3)
    await world.take_turns(6)
    table = await world.table()
    once = [e for e in await world.hosting.tables.log(table, None) if e.muted_text and not e.minor]
    told = [text.named(table, entry.text).replace("\xa0", " ") for entry in once]
    assert len(told) > 3
    assert all(any(line in words(post) for post in world.posts()) for line in told)
    for reader in (world.ann, world.bob, world.dev):
        for command in ("game log", "play"):
            shown = answer(await reader.slash(world.channel, command))
            assert not any(line in shown for line in told)
    by_dm = answer(await world.ann.user.slash("game log"))
    assert all(line in by_dm for line in told)
    await world.member("Mo", manage_threads=True).slash(world.channel, "game end")
    log = answer(await world.dev.slash(world.channel, "game log"))
    assert all(line in log for line in told)


async def test_a_second_tap_on_confirm_keeps_the_result(world, dealt):
    first, _ = dealt
    panel = await world.panel(first)
    await world.click(first, panel, "move:")
    confirm = stored(panel).components
    await world.click(first, panel, "Confirm")
    result, stored(panel).components = panel.content, confirm
    await world.click(first, panel, "Confirm")
    assert ("you drew" in result, panel.content) == (True, result)


async def test_a_confirmation_names_the_whole_move_its_effect_and_why_it_is_final(world, toy_game):
    await world.start_toy()
    panel = await world.panel(world.ann)
    for label in ("Number 2", "Times 2"):
        assert words(panel).startswith(
            "Your turn · Toy #1 · " + ("pick" if "N" in label else "seal")
        )
        await world.click(world.ann, panel, label)
    assert panel.embeds[-1].description.splitlines() == [
        "**Confirm: Number 2 → Times 2?**",
        "*Times 2*: Multiplies your number",
        "Play then passes on, so it cannot be undone.",
    ]


async def test_an_order_for_the_open_question_is_beside_it_and_is_confirmed(world, toy_game):
    await world.start_toy()
    first, _ = await world.seated()
    while (await world.table()).match.state.step == "seal":
        person = await world.to_move()
        panel = await world.panel(person)
        for key in ("Pick.1", "Seal.1"):
            await world.choose(person, panel, key)
    panel = await world.panel(first)
    await world.select(first, panel, "always:", "always")
    assert "Confirm: Again?" in words(panel)
    assert (
        (await world.table()).match.state.round,
        (await world.table()).seats[0].holder.orders,
    ) == (
        1,
        {},
    )
    await world.click(first, panel, "Confirm")
    table = await world.table()
    assert (table.match.state.round, table.seats[0].holder.orders) == (2, {"again": "always"})


def test_undo_never_commits(toy_game, monkeypatch):
    order = lambda self, view, choices, orders: Ordered(0) if orders["again"] == "always" else None  # noqa: E731
    monkeypatch.setattr(toy.Pick, "by_order", order)
    match = new_match(toy_game, 2)
    match.choose(0, "Pick.1")
    match.give_order(0, "again", "always")
    match.undo(0)
    assert (match.state.picked, match.drafts[0]) == ({}, [])


async def test_the_last_to_seal_finds_the_reveal_in_their_recap(world):
    await world.start("duchies", 3)
    await world.take_turns(3)
    table = await world.table()
    recaps = [
        await world.hosting.tables.log(table, None, seat.recap_from) for seat in table.holders
    ]
    told = [[each for each in recap if not each.minor] for recap in recaps]
    assert told[0] == told[1] == told[2] != []


async def test_the_recap_is_above_the_picture_and_folds_after_the_first_choice(world):
    await world.start("blobs")
    await world.take_turns(2)
    person = await world.to_move()
    panel = await world.panel(person)
    assert "oozed" in panel.content or "stayed" in panel.content
    await world.click(person, panel, "move:")
    assert "earlier line" in panel.content


async def test_as_text_holds_the_hand(world, dealt):
    first, _ = dealt
    twin = answer(await world.click(first, await world.panel(first), "As text"))
    assert all(str(wind) in twin for wind in (await world.table()).match.state.hands[0])


async def test_an_unchanged_picture_is_neither_drawn_nor_uploaded_again(world, dealt, monkeypatch):
    first, _ = dealt
    panel = await world.panel(first)
    (uploaded,) = panel.attachments
    monkeypatch.setattr("render.board", lambda *_: 1 / 0)
    async with world.changing() as change:
        table = change.table
        table.seats[0].counter += 1
    await world.click(first, panel, "move:")
    assert "earlier question" in words(panel)
    assert [each.id for each in panel.attachments] == [uploaded.id]
    assert len((await world.panel(first)).attachments) == 1


async def test_practice_explains_a_question_once_and_leads_on_at_the_end(
    world, toy_game, monkeypatch
):
    monkeypatch.setattr(toy.Pick, "lesson", "The highest number takes a coin.")
    with simcord_adapter.as_the_bot(world.env):
        await world.hosting.lobbies.practise(toy_game, Person(world.ann.id, "Ann"))
    await world.env.settle()
    panel = world.dms(world.ann)[-1]
    assert "📖 The highest number" in panel.embeds[-1].description
    for label in ("Number 1", "Undo"):
        await world.click(world.ann, panel, label)
    assert "📖" not in words(panel)
    while await world.to_move():
        await world.take_turn(panel=panel)
    assert words(panel).startswith("Game over")
    await world.click(world.ann, panel, "Practise again")
    assert (await world.table(2)).kind is Kind.PRACTICE


async def test_a_long_recap_never_comes_between_the_board_and_its_question(world):
    await world.start()
    async with world.changing() as change:
        for line in range(100):
            change.announce(f"Line {line} of a recap that is too long for one message.")
    panel = await world.panel(await world.to_move())
    assert (len(panel.embeds), "Line 99" in panel.content) == (1, True)
    assert "Log" in panel.content


async def test_an_order_cannot_move_for_someone_who_may_not_move(world, toy_game):
    await world.start_toy()
    first, second = await world.seated()
    while (await world.table()).match.state.step == "seal":
        panel = await world.panel(person := await world.to_move())
        for key in ("Pick.1", "Seal.1"):
            await world.choose(person, panel, key)
    for person in (second, first):
        await person.user.slash("away", days=3, computer=True)
    moves, panel = (await world.table()).move_count, await world.panel(first)
    await world.click(first, panel, "Standing orders")
    await world.select(first, panel, "orders:1:again", "always")
    assert (await world.table()).move_count == moves


async def test_the_board_as_text_includes_the_move_so_far(club):
    table = await club.start("blobs", 2)
    while not table.match.drafts[seat := next(iter(table.match.waiting))]:
        table = await club.move(table, seat)
    so_far = text.named(table, table.game.describe(table.match.draft(seat).view))
    assert so_far != text.named(table, table.game.describe(table.match.view(seat)))
    assert reading.text_twin(table, seat).cards[0].text == so_far


@pytest.mark.parametrize("game_id", ["altania", "valley"])
async def test_an_order_beside_a_question_always_answers_it(club, game_id):
    table, offered = await club.start(game_id, 3), 0
    while table.match.waiting:
        seat = next(iter(table.match.waiting))
        for select in orders.for_this_question(table, seat, table.match.draft(seat).offer):
            offered += 1
            menu = select.address.menu
            assert all(table.match.ordered_key(seat, menu, each.value) for each in select.options)
        table = await club.move(table, seat)
    assert offered
