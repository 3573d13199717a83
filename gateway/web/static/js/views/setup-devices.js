import { api } from "../api.js";
import { confirmFirst, editDialog } from "../dialog.js";
import { errorLine, field, form, h, select, show } from "../dom.js";
import { checkbox, namesIn, textInput } from "../forms.js";
import { iconButton } from "../icons.js";
import { rows } from "../rows.js";
import { deviceSearch } from "../search.js";
import { roomChoices, state } from "../state.js";
import { counted, nameOfSort } from "../words.js";

const PAGE = 50;
// No room has this name, since a name is stripped of spaces.
const UNCHOSEN = " ";
const ROLES = [
  ["", "A switch"],
  ["light", "A light"],
  ["fan", "A fan"],
  ["garage_door", "A garage door (on is open)"],
];
const GUARDS = [
  ["", "As Hearth proposes"],
  ["way_in", "A way in: ask before it opens"],
  ["siren", "A siren: ask before it starts"],
  ["ordinary", "An ordinary device"],
];
const GUARD_NOTES = { way_in: "way in", siren: "siren" };
const FLAGS = {
  hidden: "Hide it from the page and from speech",
  spared: "Keep it out of “everything”",
  risky: "Ask before every command",
};

/** Asks first if a changed device would be called as another of its kind in its room. */
async function warnOfNamesakes(changed) {
  const keyOf = (it) => JSON.stringify([it.name.toLowerCase(), it.area || null, it.kind]);
  const ids = new Set(changed.map((it) => it.id));
  const others = [...state.devices.values()].filter((it) => !ids.has(it.id) && !it.hidden);
  const taken = new Set(others.map(keyOf));
  for (const device of changed) {
    if (taken.has(keyOf(device)))
      return confirmFirst(
        "Two devices with one name?",
        "Keep both",
        `Another device in the same room is called ${device.name}, so speech could not tell them apart.`,
      );
    taken.add(keyOf(device));
  }
}

function editDevice(device, { own_name, own_kind, preferences, guard_reason }, change) {
  const name = textInput(preferences.name, { placeholder: own_name });
  const room = select({}, roomChoices("No room"), device.area);
  const aliases = textInput(preferences.aliases.join(", "), { maxlength: 2000 });
  const role = select({}, ROLES, preferences.acts_as);
  const guard = select({}, GUARDS, preferences.guard_as);
  const offered = { ...FLAGS, ...(own_kind === "cover" && { inverted: "Swap open and closed" }) };
  const flags = Object.entries(offered).map(([key, label]) => [
    key,
    ...checkbox(label, preferences[key]),
  ]);
  const body = [
    field("Name", name),
    field("Room", room),
    field("Other names, with commas", aliases),
    own_kind === "switch" && field("Treat it as", role),
    device.can && field("Guard it as", guard),
    guard_reason && h("p.soft", guard_reason),
    flags.map(([, , line]) => line),
  ];
  const entered = () => ({
    name: name.value,
    area: room.value,
    aliases: namesIn(aliases),
    acts_as: role.value || null,
    guard_as: guard.value || null,
    ...Object.fromEntries(flags.map(([key, input]) => [key, input.checked])),
  });
  // Only what differs is stored, so that every other key still follows the configuration file.
  async function save(changes) {
    if ("name" in changes || "area" in changes)
      await warnOfNamesakes([{ ...device, name: name.value.trim() || own_name, area: room.value }]);
    await change("devices", { ids: [device.id], ...changes });
  }

  const fetchStored = async () => (await api("setup")).devices[device.id]?.preferences;
  return editDialog(device.name, body, { entered, was: preferences, fetchStored, save });
}

export function devicesSection(change) {
  const [destination, unmatched, error] = [h(""), h(".message"), errorLine()];
  const list = rows(line, { page: PAGE, empty: h("p.soft", "No device matches.") });
  const search = deviceSearch({}, draw);
  const [all, allLine] = checkbox("Select all that match", false);
  const move = h("button.primary");
  const chosen = new Set();
  let [setup, room] = [null, null];

  function found() {
    const devices = [...state.devices.values()].filter((device) => device.id in setup.devices);
    return search
      .filter(devices)
      .sort(
        (one, other) =>
          setup.devices[other.id].doubtful - setup.devices[one.id].doubtful ||
          one.minor - other.minor ||
          Boolean(one.area) - Boolean(other.area) ||
          one.name.localeCompare(other.name),
      );
  }

  function choose(devices, on) {
    for (const { id } of devices) chosen[on ? "add" : "delete"](id);
    move.textContent = chosen.size ? `Move ${counted(chosen.size, "device")}` : "Move";
    move.disabled = !chosen.size;
  }

  function line({ device, its }) {
    const { preferences, guard, guard_reason, doubtful } = its;
    const failure = errorLine();
    const blink = () => failure.attempt(() => api("setup/blink", { id: device.id }));
    const notes = [
      nameOfSort(device.kind),
      device.area ?? "No room",
      preferences.hidden && "hidden",
      preferences.spared && "spared",
      preferences.risky && "asks first",
      GUARD_NOTES[guard],
    ];
    const box = h("input", {
      type: "checkbox",
      value: device.id,
      checked: chosen.has(device.id),
      onchange: () => choose([device], box.checked),
    });
    return h(
      "li.row.wrap",
      h(
        "label.row.grow",
        box,
        h(
          "span.grow",
          h("p", device.name),
          h("p.soft", notes.filter(Boolean).join(" · ")),
          guard_reason && h("p.soft", guard_reason, doubtful && " Is that right? Edit it to say."),
        ),
      ),
      device.kind === "light" && iconButton("light", `Blink ${device.name}`, blink),
      iconButton("edit", `Edit ${device.name}`, () =>
        editDevice(state.devices.get(device.id), setup.devices[device.id], change),
      ),
      failure,
    );
  }

  function draw() {
    if (!setup) return;
    const row = ({ id, name, kind, area }) => ({
      device: { id, name, kind, area },
      its: setup.devices[id],
    });
    list.update(found().map(row));
    for (const box of list.element.querySelectorAll("input")) box.checked = chosen.has(box.value);
    choose([]);
  }

  async function moveChosen() {
    const [ids, area] = [[...chosen].filter((id) => state.devices.has(id)), room.value];
    if (area === UNCHOSEN) throw new Error("Choose a room to move them to.");
    await warnOfNamesakes(ids.map((id) => ({ ...state.devices.get(id), area })));
    await change("devices", { ids, area });
    chosen.clear();
    all.checked = false;
    draw();
  }

  all.addEventListener("change", () => {
    choose(found(), all.checked);
    draw();
  });
  return {
    title: "Devices",
    about:
      "Tick several and move them together. Not sure which light it is? Its bulb button blinks it.",
    body: [
      unmatched,
      field("Find", search.input),
      form(".row.wrap.fields", () => error.attempt(moveChosen), destination, move),
      error,
      allLine,
      list.element,
    ],
    update(now) {
      setup = now;
      show(
        unmatched,
        now.unmatched_names.map((name) =>
          h(
            "p.bad",
            now.sensor_names.includes(name)
              ? `Only a sensor is called “${name}”, so its guard in the configuration file has no effect.`
              : `“${name}” in the configuration file matches no device, so it has no effect.`,
          ),
        ),
      );
      room = select({}, [[UNCHOSEN, "Choose a room"], ...roomChoices("No room")], room?.value);
      show(destination, field("Move to", room));
      draw();
    },
  };
}
