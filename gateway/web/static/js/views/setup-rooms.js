import { dialog } from "../dialog.js";
import { errorLine, field, form, h, show } from "../dom.js";
import { state } from "../state.js";

export function namesIn(input) {
  return input.value
    .split(",")
    .map((name) => name.trim())
    .filter(Boolean);
}

export function textInput(value = "", more = {}) {
  return h("input", { value, maxlength: 200, autocomplete: "off", ...more });
}

export function checkbox(label, checked) {
  const input = h("input", { type: "checkbox", checked });
  return [input, h("label.row", input, label)];
}

function editRoom(area, configured, change) {
  const name = textInput(area.name, { required: true, disabled: configured });
  const [floor, aliases] = [
    textInput(area.floor, { list: "floors" }),
    textInput(area.aliases.join(", ")),
  ];
  const [remove, removeLine] = checkbox("Remove this room", false);
  const last = configured
    ? h(
        "p.soft",
        "This room is in the configuration file, so only there can it be renamed or removed.",
      )
    : removeLine;
  dialog(
    area.name,
    "Save",
    [field("Name", name), field("Floor", floor), field("Other names, with commas", aliases), last],
    () =>
      change("areas", {
        name: area.name,
        new_name: name.value,
        floor: floor.value,
        aliases: namesIn(aliases),
        remove: remove.checked,
      }),
  );
}

export function roomsSection(change) {
  const [rooms, floors, error] = [h(".row.wrap"), h("datalist", { id: "floors" }), errorLine()];
  const name = textInput("", { required: true, placeholder: "Kitchen" });
  const floor = textInput("", { list: "floors", placeholder: "Downstairs" });
  const add = async () => {
    const existing = state.home.areas.find(
      (area) => area.name.toLowerCase() === name.value.trim().toLowerCase(),
    );
    const room = {
      ...existing,
      name: existing?.name ?? name.value,
      floor: floor.value || existing?.floor,
    };
    if (await error.attempt(() => change("areas", room))) name.value = "";
    name.focus();
  };
  return {
    title: "Rooms and floors",
    about: "Name them as you would say them.",
    body: [
      rooms,
      form(
        ".row.wrap.fields",
        add,
        field("New room", name),
        field("Its floor", floor),
        h("button.primary", "Add room"),
      ),
      floors,
      error,
    ],
    update({ configured_areas }) {
      const { areas } = state.home;
      const chip = (area) =>
        h(
          "button.chip",
          { onclick: () => editRoom(area, configured_areas.includes(area.name), change) },
          area.name,
          area.floor && h("span.soft", area.floor),
        );
      show(rooms, areas.map(chip));
      show(
        floors,
        [...new Set(areas.map((area) => area.floor))].map(
          (value) => value && h("option", { value }),
        ),
      );
    },
  };
}
