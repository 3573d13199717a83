import { say } from "../commands.js";
import { errorLine, h, show } from "../dom.js";
import { arrange } from "../rows.js";
import { state } from "../state.js";
import { locale, t } from "../texts.js";
import { shapeOf, tile } from "../tile.js";
import { toast } from "../toast.js";

const KINDS = [
  ...["light", "fan", "cover", "climate", "media_player", "valve", "lock", "alarm_control_panel"],
  ...["vacuum", "humidifier", "siren", "sensor", "switch", "scene", "button", "binary_sensor"],
  ...["water_heater", "lawn_mower", "select", "number", "text", "event"],
];
const SWITCHED = ["light", "switch", "fan", "media_player", "humidifier"];
// As a sentence, so that it spares just what speech spares: the freezer, a gate's relay.
const ALL_OFF = t("turn off everything in here");
const byName = new Intl.Collator(locale, { numeric: true }).compare;

function groupedBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

export function ranked(one, other) {
  return KINDS.indexOf(one.kind) - KINDS.indexOf(other.kind) || byName(one.name, other.name);
}

/** Each floor's name, with its rooms and their devices. */
export function byFloor(devices) {
  const inRoom = groupedBy(devices, (device) => device.area?.toLowerCase());
  const rooms = [
    ...state.home.areas.map((area) => ({ ...area, devices: inRoom.get(area.name.toLowerCase()) })),
    { name: null, devices: inRoom.get(undefined) },
  ]
    .filter((room) => room.devices)
    .sort((one, other) => !one.floor - !other.floor);
  const nameless = rooms.some((room) => room.floor) ? t("Other rooms") : t("Rooms");
  return [...groupedBy(rooms, (room) => room.floor ?? nameless)];
}

/** Tiles side by side. A device keeps its tile for as long as its shape stays. */
export function grid({ opens = true } = {}) {
  const element = h(".tiles");
  let tiles = new Map();
  return {
    element,
    show(devices) {
      const earlier = tiles;
      const kept = (it) => earlier.get(it.id)?.shape === shapeOf(it) && earlier.get(it.id);
      tiles = new Map(devices.map((it) => [it.id, kept(it) || tile(it, opens)]));
      for (const [id, old] of earlier) if (tiles.get(id) !== old) old.drop();
      arrange(
        element,
        [...tiles.values()].map((it) => it.element),
      );
    },
    refresh(ids = tiles.keys()) {
      for (const id of ids) tiles.get(id)?.update();
    },
  };
}

/** A room's section. Its minor devices are folded away, unless they were searched for. */
export function roomSection(name, isFar) {
  const [main, minor, error, summary] = [grid(), grid(), errorLine(), h("summary")];
  const folded = h("details", { ontoggle: drawFolded }, summary, minor.element);
  const turnOff = async () => {
    // If one device is offline, the others are off all the same, and can be put back.
    const { speech, calls, undo } = await say(ALL_OFF, name).catch((failure) => {
      if (!failure.answer) throw failure;
      return failure.answer;
    });
    toast(speech, calls.some((it) => ["confirmed", "sent"].includes(it.outcome)) && undo);
  };
  const allOff = h(
    "button.plain",
    { "aria-label": t("All off in {room}", { room: name }), onclick: () => error.attempt(turnOff) },
    t("All off"),
  );
  let foldedAway = [];

  function drawFolded() {
    minor.show(folded.open ? foldedAway : []);
  }

  return {
    element: h(
      `section.room${isFar ? ".far" : ""}`,
      h(".row.title", h("h3", name ?? t("No room yet")), allOff),
      error,
      main.element,
      folded,
    ),
    show(devices, isSearched) {
      devices.sort(ranked);
      foldedAway = isSearched ? [] : devices.filter((it) => it.minor);
      main.show(isSearched ? devices : devices.filter((it) => !it.minor));
      show(summary, t("{count} more", { count: foldedAway.length }));
      folded.hidden = !foldedAway.length;
      const canBeOff = devices.some((it) => SWITCHED.includes(it.kind) && !it.minor);
      allOff.hidden = !name || isSearched || !canBeOff;
      drawFolded();
    },
    refresh(ids) {
      main.refresh(ids);
      minor.refresh(ids);
    },
  };
}
