"""A Tasmota device's sensors, from the sample reading that it announces."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import islice

from gateway.home import State
from gateway.mqtt import parts
from gateway.mqtt.driver import Driver, reading_at
from gateway.mqtt.message import section
from gateway.mqtt.values import item_at, known, listed, plain_number

from .board import Board, Report
from .outputs import SENSOR_QUERY

MOST_SENSORS = 100
_MEASURES = {
    "Temperature": ("temperature", "°C"),
    "Humidity": ("humidity", "%"),
    "Pressure": ("pressure", "hPa"),
    "Illuminance": ("illuminance", "lx"),
    "CarbonDioxide": ("carbon_dioxide", "ppm"),
    "PM2.5": ("pm25", "µg/m³"),
    "Moisture": ("moisture", "%"),
    "Distance": ("distance", "cm"),
    "Battery": ("battery", "%"),
    "Power": ("power", "W"),
    "Total": ("energy", "kWh"),
    "Voltage": ("voltage", "V"),
    "Current": ("current", "A"),
}

Place = tuple[str, str, int | None]
"""A chip, one of its measures, and the channel if it has several."""


def sensors_of(board: Board, sample: Report) -> Iterator[tuple[str, Driver]]:
    places = list(islice(_places(sample), MOST_SENSORS))
    alike = Counter(measure for _, measure, _ in places)
    for place in places:
        chip, measure, channel = place
        device_class, unit = _MEASURES[measure]
        if unit == "°C" and sample.get("TempUnit") == "F":
            unit = "°F"
        which = ""
        if alike[measure] > 1:
            which = chip if channel is None else str(channel + 1)
        name = " ".join(filter(None, (board.name, which, device_class.replace("_", " "))))
        device = parts.sensor(name, device_class, unit)
        device.minor |= chip == "ESP32"
        driver = board.driver(device, partial(_read, place), query=SENSOR_QUERY)
        driver.claims = frozenset({reading_at(f"{board.telemetry}/SENSOR", chip, measure)})
        yield f"{chip}.{measure}.{channel}", driver


def _places(sample: Report) -> Iterator[Place]:
    for chip, measures in sample.items():
        for measure, value in section(measures).items():
            if measure not in _MEASURES:
                continue
            if channels := listed(value):
                yield from ((chip, measure, at) for at in range(len(channels)))
            else:
                yield chip, measure, None


def _read(place: Place, report: Report) -> State:
    chip, measure, channel = place
    value = section(report.get(chip)).get(measure)
    if channel is not None:
        value = item_at(value, channel)
    return known(value=plain_number(value))
