"""Has the readings and settings of a piece of hardware follow its main device's name and room."""

from .device import Device


def follow(part: Device, main: Device) -> None:
    """Give the part what the owner has given the main device, unless it was given its own."""
    if part.preferences.area is None and main.preferences.area is not None:
        part.area = main.area if main.preferences.area else None
    if main.preferences.name and not part.preferences.name:
        part.name = _stem_of(main.name, main) + _ending_of(part)
    own_aliases = (main.announced or main).aliases
    given = [alias for alias in main.aliases if alias not in own_aliases]
    part.aliases += tuple(_stem_of(alias, main) + _ending_of(part) for alias in given)


def _ending_of(device: Device) -> str:
    """What its own name adds to that of its hardware, such as " battery"."""
    return (device.announced or device).name.removeprefix(device.hardware_name)


def _stem_of(name: str, main: Device) -> str:
    """Of "Attic temperature", which was "0x54ef temperature", the others take only "Attic"."""
    ending = _ending_of(main)
    has_the_ending = ending and name.casefold().endswith(ending.casefold())
    return name[: -len(ending)] if has_the_ending else name
