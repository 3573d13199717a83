"""What can be wrong with a satellite, each with what to do about it, for the log and the doctor."""

from typing import NamedTuple


class Trouble(NamedTuple):
    fact: str
    advice: str


SWITCH_IT_ON = "Switch it on, and check its address and port."
_RELEASE_IT = "It serves one program. Disable or delete it in Home Assistant."

HELD = Trouble("another program, such as Home Assistant, holds it", _RELEASE_IT)
TAKEN_OVER = Trouble(
    "another program, such as Home Assistant, has connected and taken it over",
    f"{_RELEASE_IT} Hearth takes it back until that connects again.",
)
PERHAPS_HELD = Trouble(
    "it lists no wake word and has sent no sound, as when another program holds it",
    "Speak to it once. If nothing happens, disable or delete it in Home Assistant.",
)
NEEDS_A_KEY = Trouble(
    "it wants its key", "Give it the `api: encryption: key` of its ESPHome configuration."
)
WRONG_KEY = Trouble("its key is wrong", NEEDS_A_KEY.advice)
NO_VOICE_ASSISTANT = Trouble(
    "it has no voice assistant, or firmware older than 2024.4", "Update it, or remove it here."
)
NO_SATELLITE = Trouble("it is a Wyoming service, but no satellite", "Check its port.")
LOOPBACK = Trouble(
    "it cannot fetch its replies, since http.host is this machine's loopback address",
    "Set http.host to 0.0.0.0, or to this machine's address on the home's network.",
)
NO_FORMAT = Trouble(
    "its media player lists no format that Hearth can make",
    "Set its announcement pipeline to FLAC, WAV or MP3.",
)


def not_fetched(address: str) -> Trouble:
    return Trouble(
        f"it did not fetch its last reply from {address}",
        "Let it reach that address: check http.host, the firewall and any VLAN.",
    )
