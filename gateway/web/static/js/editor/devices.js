// Picking the home's devices: one by one, or by kind, class and room.

import { dialog } from "../dialog.js";
import { h } from "../dom.js";
import { rows } from "../rows.js";
import { deviceSearch } from "../search.js";
import { state } from "../state.js";
import { locale, t } from "../texts.js";
import { line, missing, more, reshape, several, worded } from "./fields.js";

const PAGE = 40;

export function nameOf(id) {
  return state.devices.get(id)?.name ?? t("{id} (gone)", { id });
}

export function roomNames() {
  return state.home.areas.map(({ name }) => [name, name]);
}

/** Resolves to the ids that were chosen, or to nothing if it was cancelled. */
async function choose(candidates, ids, isSingle) {
  const chosen = new Set(ids);
  const row = ({ id, name, area }) => {
    const onchange = ({ target }) => {
      if (isSingle) chosen.clear();
      if (target.checked) chosen.add(id);
      else chosen.delete(id);
    };
    const type = isSingle ? "radio" : "checkbox";
    const box = h("input", { type, name: "device", checked: chosen.has(id), onchange });
    // A tap is the choice. Arrow keys click too, with no `detail`, and only move among them.
    const onclick = ({ detail }) => {
      if (!isSingle || !detail) return;
      chosen.clear();
      chosen.add(id);
      box.form.querySelector(".primary").click();
    };
    return h("li", h("label.row", { onclick }, box, h("span.grow", name), h("span.soft", area)));
  };
  // One that is chosen is listed even if it is gone, so that it can be unticked.
  const first = ids.map((id) => state.devices.get(id) ?? { id, name: nameOf(id) });
  const others = candidates.filter((it) => !chosen.has(it.id) && !it.hidden);
  const all = [...first, ...others.sort(byPlace)];
  const list = rows(row, { page: PAGE, empty: h("p.soft", t("No device fits.")) });
  const search = deviceSearch(
    { placeholder: t("Search"), "aria-label": t("Search devices") },
    draw,
  );

  function draw() {
    list.update(search.filter(all));
  }

  draw();
  list.element.classList.add("picking");
  const title = isSingle ? t("Choose a device") : t("Choose devices");
  const body = [search.input, list.element];
  return (await dialog(title, t("Choose"), body, undefined, { isToRead: true })) && [...chosen];
}

function byPlace(one, other) {
  const place = (it) => `${it.area ?? ""} ${it.name}`;
  return one.minor - other.minor || place(one).localeCompare(place(other), locale);
}

/** A button that names the devices, and opens a list of those for which `fits` is true. */
export function deviceField(label, ids, set, { fits, isSingle = false, isNeeded = true }) {
  const onclick = async () => {
    const chosen = await choose([...state.devices.values()].filter(fits), ids, isSingle);
    if (!chosen) return;
    set(chosen);
    reshape(button);
  };
  const names = ids.map(nameOf).join(t(", ")) || t("Choose…");
  const properties = {
    type: "button",
    "aria-label": t("{name}: {detail}", { name: label, detail: names }),
    onclick,
  };
  const button = h("button.chosen", { ...properties, "data-does": label }, names);
  const isGone = ids.some((id) => !state.devices.has(id));
  const lack = isGone
    ? t("A device is gone. Choose another.")
    : !ids.length && t("It needs a device.");
  return h(".field", h("span", label), button, isNeeded && lack && missing(lack));
}

/** The devices of a selection's kinds and classes, in any room. */
export function devicesLike({ kinds = [], classes = [], people }) {
  const isAmong = (wanted, value) => !wanted.length || wanted.includes(value);
  return [...state.devices.values()].filter(
    (it) => isAmong(kinds, it.kind) && isAmong(people ? ["presence"] : classes, it.class),
  );
}

/** The fields of a live target. `onchange` is called when its kinds or classes have changed. */
export function selectionFields(selection, fits, onchange, { needsAKind = false } = {}) {
  const distinct = (devices, key, stored) => {
    const offered = devices.filter(fits).map((it) => it[key]);
    return worded(offered.filter(Boolean).sort(), "sort", stored);
  };
  const kinds = distinct(devicesLike({}), "kind", selection.kinds);
  const classes = distinct(devicesLike({ kinds: selection.kinds }), "class", selection.classes);
  const alike = new Set(devicesLike(selection));
  const leaveOut = (ids) => Object.assign(selection, { but: ids });
  const sort = [
    several(selection, "kinds", t("Kind"), kinds, { none: needsAKind ? t("Choose…") : t("Any") }),
    classes.length > 0 && several(selection, "classes", t("Narrowed to"), classes),
  ].filter(Boolean);
  for (const field of sort) field.addEventListener("change", onchange);
  return [
    line(sort, several(selection, "areas", t("Room"), roomNames())),
    more(
      selection,
      ["but"],
      deviceField(t("Except"), selection.but ?? [], leaveOut, {
        fits: (it) => alike.has(it),
        isNeeded: false,
      }),
    ),
  ];
}
