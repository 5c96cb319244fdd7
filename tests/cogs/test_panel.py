import pytest

from cogs.messages import text
from tests.cogs.world import answer, controls, labels, pinged, silent, words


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
    assert "Confirm: e5?" in answer(await person.slash(world.channel, "move", choice=typed))


async def test_an_unclear_move_is_explained(world):
    await world.start()
    person = await world.to_move()
    assert "could mean a5, b5" in answer(await person.slash(world.channel, "move", choice="5"))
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
    assert "🔒 Your card" in answer(await world.ann.slash(world.channel, "game log"))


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
    once = [e for e in await world.hosting.log(table, None) if e.muted_text and not e.minor]
    told = [text.named(table, entry.text).replace("\xa0", " ") for entry in once]
    assert len(told) > 3
    assert all(any(line in words(post) for post in world.posts()) for line in told)
    for reader in (world.ann, world.bob, world.dev):
        for command in ("game log", "play"):
            shown = answer(await reader.slash(world.channel, command))
            assert not any(line in shown for line in told)
    await world.member("Mo", manage_threads=True).slash(world.channel, "game end")
    log = answer(await world.dev.slash(world.channel, "game log"))
    assert all(line in log for line in told)
