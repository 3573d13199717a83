# A text's key is its English, so this has only what differs from that. docs/dashboard.md explains.

page:
  "{count} days": {one: "{count} day", other: "{count} days"}
  "{count} hours": {one: "{count} hour", other: "{count} hours"}
  "{count} minutes": {one: "{count} minute", other: "{count} minutes"}
  "{count} seconds": {one: "{count} second", other: "{count} seconds"}
  "{count} lights on": {one: "{count} light on", other: "{count} lights on"}
  "{ms} ms ({count} turns)": {one: "{ms} ms ({count} turn)", other: "{ms} ms ({count} turns)"}
  Move {count} devices: {one: "Move {count} device", other: "Move {count} devices"}
  "{count} devices have no room yet. With rooms, “turn on the lights” knows which you mean.":
    one: "{count} device has no room yet. With rooms, “turn on the lights” knows which you mean."
    other: "{count} devices have no room yet. With rooms, “turn on the lights” knows which you mean."

# Any other identifier is shown with a capital, and with spaces for its underscores.
terms:
  value:
    current: Temperature
    kelvin: White
    color: Colour
    value: Reading
    online: Connection
    available: Connection
  setting:
    target: temperature
    kelvin: white temperature
    target_humidity: target humidity
  entrance:
    microphone: Microphone
    keyboard: Keyboard
  sort:
    binary_sensor: On/off sensor
    event: Remote
    climate: Thermostat
    tv: TV
