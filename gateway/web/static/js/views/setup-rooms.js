import { api } from "../api.js";
import { confirmFirst, editDialog } from "../dialog.js";
import { errorLine, field, form, h, show } from "../dom.js";
import { checkbox, namesIn, textInput } from "../forms.js";
import { state } from "../state.js";
import { t } from "../texts.js";
import { toast } from "../toast.js";

function roomCalled(name, areas = state.home.areas) {
  return areas.find((area) => area.name.toLowerCase() === name.trim().toLowerCase());
}

async function removeRoom(area, change) {
  const ids = [...state.devices.values()].filter((it) => it.area === area.name).map((it) => it.id);
  const { microphone_area } = await api("setup");
  await change("areas", { name: area.name, remove: true });
  toast(t("{room} is removed.", { room: area.name }), async () => {
    await change("areas", area);
    if (ids.length) await change("devices", { ids, area: area.name });
    if (microphone_area === area.name) await change("microphone", { area: area.name });
  });
}

/** Another room's name merges the two. The old name lives on as one of its other names. */
async function saveRoom(area, wanted, change) {
  const other = roomCalled(wanted.name, (await api("home")).areas);
  const merges = other && other.name !== area.name;
  const floorsDiffer = merges && other.floor && wanted.floor && other.floor !== wanted.floor;
  if (merges)
    await confirmFirst(
      t("Merge {room} into {other}?", { room: area.name, other: other.name }),
      t("Merge"),
      t(
        "There is a room called {other} already. It will get the devices, the plans and the names of {room}.",
        { room: area.name, other: other.name },
      ),
      floorsDiffer && t("Its floor stays {floor}.", { floor: other.floor }),
    );
  await change("areas", {
    name: area.name,
    new_name: wanted.name,
    floor: wanted.floor,
    aliases: merges ? [...wanted.aliases, area.name] : wanted.aliases,
  });
}

function editRoom(area, configured, change) {
  const name = textInput(area.name, { required: true, disabled: configured });
  const floor = textInput(area.floor, { list: "floors" });
  const aliases = textInput(area.aliases.join(t(", ")), { maxlength: 2000 });
  const [remove, removeLine] = checkbox(t("Remove this room"), false);
  const last = configured
    ? h(
        "p.soft",
        t("This room is in the configuration file, so only there can it be renamed or removed."),
      )
    : removeLine;
  const body = [
    field(t("Name"), name),
    field(t("Floor"), floor),
    field(t("Other names, with commas"), aliases),
    last,
  ];
  return editDialog(area.name, body, {
    entered: () => ({
      name: name.value,
      floor: floor.value,
      aliases: namesIn(aliases),
      remove: remove.checked,
    }),
    was: area,
    fetchStored: async () => roomCalled(area.name, (await api("home")).areas),
    save: (changes, stored) =>
      changes.remove
        ? removeRoom(stored, change)
        : saveRoom(stored, { ...stored, ...changes }, change),
  });
}

export function roomsSection(change) {
  const [rooms, floors, error] = [h(".row.wrap"), h("datalist", { id: "floors" }), errorLine()];
  const name = textInput("", { required: true, placeholder: t("Kitchen") });
  const floor = textInput("", { list: "floors", placeholder: t("Downstairs") });
  const add = async () => {
    const typed = name.value;
    const existing = roomCalled(typed);
    const room = {
      ...existing,
      name: existing?.name ?? typed,
      floor: floor.value || existing?.floor,
    };
    name.focus();
    name.value = "";
    if (!(await error.attempt(() => change("areas", room)))) name.value ||= typed;
  };
  return {
    title: t("Rooms and floors"),
    about: t("Name them as you would say them."),
    body: [
      rooms,
      form(
        ".row.wrap.fields",
        add,
        field(t("New room"), name),
        field(t("Its floor"), floor),
        h("button.primary", t("Add room")),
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
