import { h, show } from "../dom.js";
import { matching, on, state } from "../state.js";
import { shapeOf, tile } from "../tile.js";
import { counted, isActive } from "../words.js";

const KINDS = [
  "light",
  "fan",
  "cover",
  "climate",
  "media_player",
  "valve",
  "lock",
  "alarm_control_panel",
  "vacuum",
  "humidifier",
  "siren",
  "sensor",
  "switch",
  "scene",
  "button",
  "binary_sensor",
  "select",
  "number",
  "event",
];
// About a screenful is drawn at once and the rest in slices, so a large home is usable as soon.
const [FIRST_SLICE, SLICE, SLICE_MS] = [40, 60, 40];
const byName = new Intl.Collator(undefined, { numeric: true }).compare;

export function homeView(signal) {
  const tiles = new Map();
  const search = h("input.search", {
    type: "search",
    placeholder: "Search",
    "aria-label": "Search devices",
    oninput: draw,
  });
  const [summary, body] = [h("p.soft"), h(".stack")];
  let [timer, layout] = [null, null];

  function tileOf(device) {
    if (tiles.get(device.id)?.shape !== shapeOf(device)) {
      tiles.get(device.id)?.drop();
      tiles.set(device.id, tile(device));
    }
    return tiles.get(device.id).element;
  }

  function room(name, devices, far) {
    const grid = (some) => h(".tiles", some.map(tileOf));
    const minor = search.value ? [] : devices.filter((device) => device.minor);
    const folded = h(
      "details",
      { ontoggle: () => folded.children.length === 1 && folded.append(grid(minor)) },
      h("summary", `${minor.length} more`),
    );
    const rest = devices.filter((device) => !minor.includes(device));
    return h(
      `section.room${far ? ".far" : ""}`,
      h("h3", name),
      grid(rest),
      minor.length > 0 && folded,
    );
  }

  function* pieces(devices) {
    let drawn = 0;
    for (const [floor, rooms] of byFloor(devices)) {
      yield [h("h2.floor", floor), 0];
      for (const [name, its] of rooms) {
        yield [room(name, its, drawn > FIRST_SLICE), its.length];
        drawn += its.length;
      }
    }
  }

  function drawSlice(remaining, size) {
    for (let drawn = 0; drawn < size; ) {
      const { value, done } = remaining.next();
      if (done) return;
      body.append(value[0]);
      drawn += value[1];
    }
    timer = setTimeout(drawSlice, SLICE_MS, remaining, SLICE);
  }

  function draw() {
    clearTimeout(timer);
    const devices = matching(visible(), search.value);
    search.hidden = !state.devices.size;
    show(
      body,
      state.devices.size ? invitation() : emptyHome(),
      state.devices.size > 0 && !devices.length && h("p.soft", "No device matches."),
    );
    drawSlice(pieces(devices), FIRST_SLICE);
  }

  function refresh(ids = tiles.keys()) {
    for (const id of ids) tiles.get(id)?.update();
    summary.textContent = summaryOf(visible());
  }

  function takeHome() {
    const now = JSON.stringify([
      state.home.areas,
      visible().map((it) => [it.id, it.area, it.minor, shapeOf(it)]),
    ]);
    for (const [id, gone] of tiles) if (!state.devices.has(id) && tiles.delete(id)) gone.drop();
    if (now !== layout) draw();
    layout = now;
    refresh();
  }

  on("home", takeHome, signal);
  on("link", () => refresh(), signal);
  on("devices", (devices) => refresh(devices.map((device) => device.id)), signal);
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    for (const each of tiles.values()) each.drop();
  });
  takeHome();
  return h(".stack", h(".row.title", h(".grow", h("h1", "Home"), summary), search), body);
}

function visible() {
  return [...state.devices.values()].filter((device) => !device.hidden);
}

function byFloor(devices) {
  const rooms = Map.groupBy(devices, (device) => device.area?.toLowerCase());
  const ranked = (one, other) =>
    KINDS.indexOf(one.kind) - KINDS.indexOf(other.kind) || byName(one.name, other.name);
  const areas = [...state.home.areas, { name: "No room yet", unplaced: true }]
    .map((area) => ({
      ...area,
      devices: rooms.get(area.unplaced ? undefined : area.name.toLowerCase()),
    }))
    .filter((area) => area.devices)
    .sort((one, other) => !one.floor - !other.floor);
  const nameless = areas.some((area) => area.floor) ? "Other rooms" : "Rooms";
  return [...Map.groupBy(areas, (area) => area.floor ?? nameless)].map(([floor, its]) => [
    floor,
    its.map((area) => [area.name, area.devices.sort(ranked)]),
  ]);
}

function summaryOf(devices) {
  const prominent = devices.filter((device) => !device.minor);
  const count = (test) => prominent.filter(test).length;
  const lights = count((it) => it.kind === "light" && isActive(it));
  const unlocked = count((it) => it.available && it.state.state === "unlocked");
  const offline = count((it) => !it.available);
  return [
    count((it) => it.kind === "light") && `${counted(lights, "light")} on`,
    unlocked && `${unlocked} unlocked`,
    offline && `${offline} offline`,
  ]
    .filter(Boolean)
    .join(" · ");
}

function invitation() {
  const unplaced = visible().filter(
    (device) => !device.area && !device.minor && device.kind !== "scene",
  ).length;
  if (!unplaced || state.home.role !== "owner") return null;
  return h(
    ".card.row.wrap.invite",
    h(
      "p.grow",
      `${counted(unplaced, "device")} ${unplaced === 1 ? "has" : "have"} no room yet. With rooms, “turn on the lights” knows which you mean.`,
    ),
    h("a.button.primary", { href: "#/setup" }, "Set up rooms"),
  );
}

function emptyHome() {
  return h(
    ".card.stack.narrow",
    h("h2", "No devices yet"),
    h(
      "p",
      "Devices appear here by themselves, once they announce themselves on Hearth's MQTT broker.",
    ),
    h(
      "ol.steps",
      h(
        "li",
        "Point Hearth at the broker that your devices use: ",
        h("code", "mqtt.host"),
        " in its configuration.",
      ),
      h(
        "li",
        "Zigbee2MQTT, Tasmota, Shelly and WLED need only MQTT turned on. In ESPHome, add ",
        h("code", "mqtt:"),
        " to the device. For anything else, turn on Home Assistant discovery.",
      ),
      h("li", "No device at hand? ", h("code", "hearth demo"), " starts a simulated home."),
    ),
  );
}
