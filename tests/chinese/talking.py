"""Short conversations in the Chinese demo home."""


async def heard(talk, *lines):
    """Say the lines, and return the reply to the last."""
    return [(await talk.say(line, talk.area or "客厅")).speech for line in lines][-1]
