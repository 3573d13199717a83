from tests.world import until


async def test_a_message_to_the_owner_is_an_event(world):
    events = world.overhear("hearth/event")
    await world.sync()
    answer = await world.call("notify", None, text="The post has come")
    assert answer["status"] == "done"
    await until(
        lambda: {"event": "notify", "text": "The post has come"} in [it.json for it in events]
    )
    await world.api("tools/notify", {"arguments": {"text": "  "}}, status=400)
