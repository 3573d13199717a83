import { callTool } from "../commands.js";
import { dialog } from "../dialog.js";
import { errorLine, field, form, h, select, show } from "../dom.js";
import { iconButton } from "../icons.js";
import { matching, roomChoices, state } from "../state.js";
import { capitalized, counted } from "../words.js";
import { checkbox, namesIn, textInput } from "./setup-rooms.js";

const [PAGE, BLINK_MS] = [50, 700];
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

/** Only what differs is stored, so that every other key still follows the configuration file. */
function differences(before, after) {
  const differs = ([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key]);
  return Object.fromEntries(Object.entries(after).filter(differs));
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
  const shown = entered();
  dialog(device.name, "Save", body, () =>
    change("devices", { ids: [device.id], ...differences(shown, entered()) }),
  );
}

/** Off and on again, or on and off, so that the light ends as it was. */
async function blink(device) {
  const tools =
    state.devices.get(device.id).state.state === "on"
      ? ["turn_off", "turn_on"]
      : ["turn_on", "turn_off"];
  if ((await callTool(tools[0], device.id)).status !== "done") return;
  await new Promise((resolve) => setTimeout(resolve, BLINK_MS));
  await callTool(tools[1], device.id);
}

export function devicesSection(change) {
  const [list, destination, error] = [h("ul.lines"), h(""), errorLine()];
  const unmatched = h("");
  const search = h("input", { type: "search", oninput: draw });
  const [all, allLine] = checkbox("Select all that match", false);
  const more = h("button", { onclick: () => draw(list.children.length + PAGE) }, "Show more");
  const move = h("button.primary");
  const chosen = new Set();
  let [setup, room, shown] = [null, null, PAGE];

  function found() {
    const devices = [...state.devices.values()].filter((device) => device.id in setup.devices);
    return matching(devices, search.value).sort(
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

  function line(device) {
    const { preferences, guard, guard_reason, doubtful } = setup.devices[device.id];
    const notes = [
      capitalized(device.kind),
      device.area ?? "No room",
      preferences.hidden && "hidden",
      preferences.spared && "spared",
      preferences.risky && "asks first",
      GUARD_NOTES[guard],
    ];
    const box = h("input", {
      type: "checkbox",
      checked: chosen.has(device.id),
      onchange: () => choose([device], box.checked),
    });
    return h(
      "li.row",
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
      device.kind === "light" &&
        iconButton("light", `Blink ${device.name}`, () => error.attempt(() => blink(device))),
      iconButton("edit", `Edit ${device.name}`, () =>
        editDevice(device, setup.devices[device.id], change),
      ),
    );
  }

  function draw(count) {
    if (!setup) return;
    shown = Number.isInteger(count) ? count : shown;
    const [devices, focused] = [
      found(),
      list.contains(document.activeElement) && document.activeElement.ariaLabel,
    ];
    show(list, devices.slice(0, shown).map(line));
    if (focused)
      [...list.querySelectorAll("button")].find((button) => button.ariaLabel === focused)?.focus();
    more.hidden = devices.length <= shown;
    choose([]);
  }

  async function moveChosen() {
    if (!(await error.attempt(() => change("devices", { ids: [...chosen], area: room.value }))))
      return;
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
      form(".row.wrap.fields", moveChosen, field("Find", search), destination, move),
      allLine,
      error,
      list,
      more,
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
      room = select({}, roomChoices("No room"), room?.value);
      show(destination, field("Move to", room));
      draw();
    },
  };
}
