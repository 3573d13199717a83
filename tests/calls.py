"""Tool calls as JSON, and the people who make them."""

from itertools import count

_CONVERSATIONS = count()


def step(tool, /, device=None, **arguments):
    return {"tool": tool, "device": device, "arguments": arguments}


def run(phrase):
    return step("run_routine", phrase=phrase)


def later(*steps, **when):
    return step("schedule", steps=list(steps), when=when)


def for_a_while(*steps, seconds, **more):
    return step("temporarily", steps=list(steps), seconds=seconds, **more)


def teach(phrase, *steps):
    return step("teach_routine", phrase=phrase, steps=list(steps))


def rule(device, to, *steps, **more):
    return step("add_rule", trigger={"devices": [device], "to": [to]}, steps=list(steps), **more)


UNLOCK, LOCK = step("unlock", "lock.front_door"), step("lock", "lock.front_door")
KETTLE_ON, LAMP_ON = step("turn_on", "switch.kettle"), step("turn_on", "light.reading_lamp")


class Person:
    """Someone at the HTTP entrance, with the main token or with a link of their own."""

    def __init__(self, world, link=None):
        self.world, self.link = world, link
        self.options = {"headers": {"Authorization": f"Bearer {link['token']}"}} if link else {}
        self.conversation = f"c{next(_CONVERSATIONS)}"

    @classmethod
    async def with_link(cls, world, role="control"):
        return cls(world, await world.api("links", {"name": "Guest", "role": role}))

    async def say(self, text):
        body = {"text": text, "conversation_id": self.conversation}
        return await self.world.api("ask", body, **self.options)

    async def call(self, call):
        body = {key: call[key] for key in ("device", "arguments")}
        body["conversation_id"] = self.conversation
        return await self.world.api(f"tools/{call['tool']}", body, **self.options)

    async def approve(self, call):
        """Returns the id of the plan that it made, if any."""
        assert (await self.call(call))["status"] == "needs_confirmation"
        answer = await self.say("yes")
        assert answer["status"] == "done", answer
        return answer["calls"][-1].get("id")
