// Each field shows one key of an object, and writes to it only when the user changes the field.
// So whatever a plan holds that no field shows stays as it is.

import { field, h, select } from "../dom.js";
import { textInput, ticks } from "../forms.js";
import { capitalized, t, termFor } from "../texts.js";

const SPANS = [
  ["86400", t("days")],
  ["3600", t("hours")],
  ["60", t("minutes")],
  ["1", t("seconds")],
];
export const DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];

/** What the form remembers about an object. JSON leaves symbols out, so it is never saved. */
const NOTES = Symbol("notes");
let noted = 0;

export function notesOn(object) {
  noted += 1;
  object[NOTES] ??= { id: noted };
  return object[NOTES];
}

/** Sets the key, or takes it away if the value is nothing. */
export function put(object, key, value) {
  if (value === "" || value == null) delete object[key];
  else object[key] = value;
}

/** Has the editor draw its form anew. A select does so by its own `change`. */
export function reshape(control) {
  control.dispatchEvent(new Event("change", { bubbles: true }));
}

/** Says what must still be chosen. While one is in the form, the plan is not saved. */
export function missing(sentence) {
  return h("p.soft.missing", sentence);
}

export function line(...fields) {
  return h(".row.wrap.fields", fields);
}

/** Fields that few need. They are folded away unless one of the keys is set. */
export function more(object, keys, ...fields) {
  const notes = notesOn(object);
  notes.isOpen ??= keys.some((key) => object[key] && object[key].length !== 0);
  const ontoggle = () => {
    notes.isOpen = element.open;
  };
  const element = h(
    "details",
    { open: notes.isOpen, ontoggle },
    h("summary", t("More")),
    line(fields),
  );
  return element;
}

/** The values on offer, and those that the plan has though the home has them no more, or not yet. */
export function withStored(offered, stored) {
  return [...new Set([...offered, ...[stored].flat().filter(Boolean)])];
}

/** Options for identifiers, with the terms of that group. A device's own words have no group. */
export function worded(values, group, stored) {
  return withStored(values, stored).map((it) => [it, termFor(group, it)]);
}

/** A value that is not among the options becomes one, so that it is shown and kept. */
function selectOf(options, value, set, properties = {}) {
  const isOffered = options.some(([key]) => key === value);
  const all = isOffered ? options : [[value, capitalized(value) || t("Choose…")], ...options];
  const element = select({ ...properties, onchange: () => set(element.value) }, all, value);
  return element;
}

export function pick(label, options, value, set) {
  return field(label, selectOf(options, value, set));
}

/** With `none`, the words for having no value, it may be left out. */
export function choice(object, key, label, options, none = null) {
  const all = none ? [["", none], ...options] : options;
  const set = (value) => put(object, key, value);
  return field(label, selectOf(all, String(object[key] ?? ""), set, { required: !none }));
}

/** Each option is a label, and the values that it gives some keys. */
export function combination(object, label, options) {
  const holds = ([key, value]) => (object[key] || null) === (value || null);
  const [chosen = ""] = options.find(([, values]) => Object.entries(values).every(holds)) ?? [];
  const set = (name) => {
    const [, values = {}] = options.find(([it]) => it === name) ?? [];
    for (const [key, value] of Object.entries(values)) put(object, key, value);
  };
  return pick(label, worded(options.map(([name]) => name)), chosen, set);
}

/** A list of values: a select for each, and one more to add another. */
export function several(object, key, label, options, { none = t("Any"), another = t("Or…") } = {}) {
  const values = object[key] ?? [];
  const slot = (value, at) => {
    const set = (now) => {
      object[key] = [...values.slice(0, at), now, ...values.slice(at + 1)].filter(Boolean);
    };
    const unused = options.filter(([it]) => it === value || !values.includes(it));
    const blank = value ? t("Remove") : at ? another : none;
    const name = at ? `${label} ${at + 1}` : label;
    const isOffered = value || unused.length > 0 || !at;
    return isOffered && selectOf([["", blank], ...unused], value, set, { "aria-label": name });
  };
  return h(".field", h("span", label), h(".row.wrap.several", [...values, ""].map(slot)));
}

export function text(object, key, label, properties = {}) {
  const oninput = () => put(object, key, input.value);
  const input = textInput(object[key] ?? "", { ...properties, oninput });
  return field(label, input);
}

export function time(object, key, label) {
  const shown = object[key]?.replace(/^(\d\d:\d\d):00$/, "$1");
  const step = shown?.length > 5 && "any";
  return text(object, key, label, { type: "time", required: true, value: shown, step });
}

/** `scale` is how many of the stored units one that is shown has. */
export function number(object, key, label, { scale = 1, ...properties } = {}) {
  const oninput = () => put(object, key, input.value && input.value * scale);
  const value = object[key] == null ? null : object[key] / scale;
  const input = h("input", { type: "number", step: "any", value, ...properties, oninput });
  return field(label, input);
}

export function duration(object, key, label, { required = true } = {}) {
  const seconds = object[key];
  const [size] = (seconds && SPANS.find(([it]) => seconds % it === 0)) || [seconds ? "1" : "60"];
  const oninput = () => put(object, key, amount.value && amount.value * unit.value);
  const value = seconds && seconds / size;
  const properties = { type: "number", min: 0, step: "any", required, value, oninput };
  const amount = h("input.grow", { ...properties, "aria-label": label });
  // Drawn anew, 60 minutes would turn into 1 hour under the user's hand.
  const onchange = (event) => event.stopPropagation();
  const unit = select(
    { "aria-label": t("Unit of “{label}”", { label }), oninput, onchange },
    SPANS,
    size,
  );
  return h(".field.span", h("span", label), h(".row", amount, unit));
}

export function flag(object, key, label, usual = false) {
  const onchange = () => put(object, key, box.checked);
  const box = h("input", { type: "checkbox", checked: object[key] ?? usual, onchange });
  return h("label.row.whole", box, label);
}

export function days(object, legend) {
  const options = DAYS.map((day) => [termFor("day", day), Boolean(object.days?.includes(day))]);
  const { element, among } = ticks(legend, options);
  element.classList.add("whole");
  element.addEventListener("change", () => put(object, "days", among(DAYS)));
  return element;
}

/** For a list or an object that has no field of its own. */
export function json(object, key, label, required) {
  const oninput = () => {
    try {
      put(object, key, input.value && JSON.parse(input.value));
      input.setCustomValidity("");
    } catch {
      input.setCustomValidity(t("This is not JSON."));
    }
  };
  const input = h("input", { value: JSON.stringify(object[key]), required, oninput });
  return field(t("{label}, as JSON", { label }), input);
}
