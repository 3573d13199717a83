// Controls for what only some devices have. Each is {element, update}, as in controls.js.

import { h, select } from "./dom.js";
import { capitalized, t } from "./texts.js";

export function effects(device, run) {
  const element = select(
    {
      "aria-label": t("{name} effect", { name: device.name }),
      onchange: () => element.value && run("set_effect", { effect: element.value }),
    },
    [["", t("Effect")], ...device.can.effects.map((it) => [it, capitalized(it)])],
  );
  return {
    element,
    update({ state }) {
      element.value = device.can.effects.includes(state.effect) ? state.effect : "";
    },
  };
}

export function text(device, run) {
  const [minLength, maxLength] = device.can.text;
  const onchange = () => input.reportValidity() && run("set_text", { text: input.value });
  const input = h("input.grow", {
    type: "text",
    minlength: minLength,
    maxlength: maxLength,
    onchange,
    "aria-label": t("{name} text", { name: device.name }),
  });
  return {
    element: h(".row", input),
    update({ state }) {
      if (document.activeElement !== input) input.value = state.text ?? "";
    },
  };
}
