import { errorLine, form, h, show } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./texts.js";

export function textInput(value = "", more = {}) {
  return h("input", { value, maxlength: 200, autocomplete: "off", ...more });
}

export function namesIn(input) {
  return input.value
    .split(/[,，、]/)
    .map((name) => name.trim())
    .filter(Boolean);
}

/** The box, and the line that holds it. */
export function checkbox(label, checked) {
  const input = h("input", { type: "checkbox", checked });
  return [input, h("label.row", input, label)];
}

/** A box for each [label, checked]. `among` keeps those of as many items whose box is ticked. */
export function ticks(legend, options) {
  const pairs = options.map((option) => checkbox(...option));
  const boxes = pairs.map(([box]) => box);
  const lines = pairs.map(([, line]) => line);
  return {
    element: h("fieldset.row.wrap", h("legend", legend), lines),
    boxes,
    among: (items) => items.filter((_, at) => boxes[at].checked),
  };
}

/** The entries of `after` that are not as in `before`. */
export function differences(before, after) {
  const differs = ([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key]);
  return Object.fromEntries(Object.entries(after).filter(differs));
}

/**
 * A box that is free again at once, and whose entries are sent in their order. One that fails
 * goes back into the box or, if more has been typed there, waits below it.
 */
export function entryBox(input, label, send) {
  const [error, failures] = [errorLine(), h(".stack.message")];
  let sending = Promise.resolve();

  async function deliver(text) {
    if (await error.attempt(() => send(text))) return;
    if (!input.value) {
      input.value = text;
      return;
    }
    const retry = () => {
      line.remove();
      queue(text);
    };
    const line = h(
      ".row",
      { role: "alert" },
      h(".grow", h("p", text), h("p.bad", error.textContent)),
      h("button", { onclick: retry }, t("Try again")),
    );
    show(error);
    failures.append(line);
  }

  function queue(text) {
    sending = sending.then(() => deliver(text));
  }

  function submit() {
    const text = input.value.trim();
    input.value = "";
    if (text) queue(text);
  }

  const button = h("button.square.primary", { "aria-label": label }, icon("plus"));
  return [form(".row", submit, input, button), error, failures];
}
