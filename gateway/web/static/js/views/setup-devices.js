import { api } from "../api.js";
import { confirmFirst, editDialog } from "../dialog.js";
import { errorLine, field, form, h, select, show } from "../dom.js";
import { checkbox, namesIn, textInput } from "../forms.js";
import { iconButton } from "../icons.js";
import { rows } from "../rows.js";
import { deviceSearch } from "../search.js";
import { roomChoices, state } from "../state.js";
import { locale, t } from "../texts.js";
import { nameOfSort } from "../words.js";

const PAGE = 50;
// No room has this name, since a name is stripped of spaces.
const UNCHOSEN = " ";
const ROLES = [
  ["", t("A switch")],
  ["light", t("A light")],
  ["fan", t("A fan")],
  ["garage_door", t("A garage door (on is open)")],
];
const GUARDS = [
  ["", t("As Hearth proposes")],
  ["way_in", t("A way in: ask before it opens")],
  ["siren", t("A siren: ask before it starts")],
  ["ordinary", t("An ordinary device")],
];
const GUARD_NOTES = { way_in: t("way in"), siren: t("siren") };
const FLAGS = {
  hidden: t("Hide it from the page and from speech"),
  spared: t("Keep it out of “everything”"),
  risky: t("Ask before every command"),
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
        t("Two devices with one name?"),
        t("Keep both"),
        t(
          "Another device in the same room is called {name}, so speech could not tell them apart.",
          { name: device.name },
        ),
      );
    taken.add(keyOf(device));
  }
}

function editDevice(device, { own_name, own_kind, preferences, ...its }, change) {
  const name = textInput(preferences.name, { placeholder: own_name });
  const room = select({}, roomChoices(t("No room")), device.area);
  const aliases = textInput(preferences.aliases.join(t(", ")), { maxlength: 2000 });
  const role = select({}, ROLES, preferences.acts_as);
  const guard = select({}, GUARDS, preferences.guard_as);
  const offered = {
    ...FLAGS,
    ...(own_kind === "cover" && { inverted: t("Swap open and closed") }),
  };
  const flags = Object.entries(offered).map(([key, label]) => [
    key,
    ...checkbox(label, preferences[key]),
  ]);
  const body = [
    field(t("Name"), name),
    field(t("Room"), room),
    field(t("Other names, with commas"), aliases),
    own_kind === "switch" && field(t("Treat it as"), role),
    device.can && field(t("Guard it as"), guard),
    [its.guard_effect, its.guard_reason].map((it) => it && h("p.soft", it)),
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
  const list = rows(line, { page: PAGE, empty: h("p.soft", t("No device matches.")) });
  const search = deviceSearch({}, draw);
  const [all, allLine] = checkbox(t("Select all that match"), false);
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
          one.name.localeCompare(other.name, locale),
      );
  }

  function choose(devices, on) {
    for (const { id } of devices) chosen[on ? "add" : "delete"](id);
    move.textContent = chosen.size ? t("Move {count} devices", { count: chosen.size }) : t("Move");
    move.disabled = !chosen.size;
  }

  function line({ device, its }) {
    const { preferences, guard, guard_effect, guard_reason, doubtful } = its;
    const failure = errorLine();
    const blink = () => failure.attempt(() => api("setup/blink", { id: device.id }));
    const notes = [
      nameOfSort(device.sort),
      device.area ?? t("No room"),
      preferences.hidden && t("hidden"),
      preferences.spared && t("spared"),
      preferences.risky && t("asks first"),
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
          guard_effect && h("p.soft", guard_effect),
          guard_reason &&
            h(
              "p.soft",
              doubtful
                ? t("{reason} Is that right? Edit it to say.", { reason: guard_reason })
                : guard_reason,
            ),
        ),
      ),
      device.kind === "light" &&
        iconButton("light", t("Blink {name}", { name: device.name }), blink),
      iconButton("edit", t("Edit {name}", { name: device.name }), () =>
        editDevice(state.devices.get(device.id), setup.devices[device.id], change),
      ),
      failure,
    );
  }

  function draw() {
    if (!setup) return;
    const row = ({ id, name, kind, area, class: finer }) => ({
      // "Cover" does not tell a curtain from a garage door.
      device: { id, name, kind, area, sort: (kind === "cover" && finer) || kind },
      its: setup.devices[id],
    });
    list.update(found().map(row));
    for (const box of list.element.querySelectorAll("input")) box.checked = chosen.has(box.value);
    choose([]);
  }

  async function moveChosen() {
    const [ids, area] = [[...chosen].filter((id) => state.devices.has(id)), room.value];
    if (area === UNCHOSEN) throw new Error(t("Choose a room to move them to."));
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
    title: t("Devices"),
    about: t(
      "Tick several and move them together. Not sure which light it is? Its bulb button blinks it.",
    ),
    body: [
      unmatched,
      field(t("Find"), search.input),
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
              ? t(
                  "Only a sensor is called “{name}”, so its guard in the configuration file has no effect.",
                  { name },
                )
              : t("“{name}” in the configuration file matches no device, so it has no effect.", {
                  name,
                }),
          ),
        ),
      );
      room = select(
        {},
        [[UNCHOSEN, t("Choose a room")], ...roomChoices(t("No room"))],
        room?.value,
      );
      show(destination, field(t("Move to"), room));
      draw();
    },
  };
}
