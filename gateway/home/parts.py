"""Has the readings and settings of a piece of hardware follow its main device's name and room."""

from .device import Device


def follow(part: Device, main: Device) -> None:
    """Give the part what the owner has given the main device, unless it was given its own."""
    if part.preferences.area is None and main.preferences.area is not None:
        part.area = main.area if main.preferences.area else None
    if main.preferences.name and not part.preferences.name:
        part.name = _stem_of(main) + _ending_of(part)


def _ending_of(device: Device) -> str:
    """What its own name adds to that of its hardware, such as " battery"."""
    return (device.announced or device).name.removeprefix(device.hardware_name)


def _stem_of(main: Device) -> str:
    """Of "Attic temperature", which was "0x54ef temperature", the others take only "Attic"."""
    ending = _ending_of(main)
    if ending and main.name.casefold().endswith(ending.casefold()):
        return main.name[: -len(ending)]
    return main.name
