// Text only ever becomes text nodes here, so a device's name can never turn into markup.

import { oneAtATime } from "./presses.js";

const SVG = "http://www.w3.org/2000/svg";

/** Thrown when the user has said no. It ends the work, and is no error to show. */
export class Cancelled extends Error {}

function fill(element, properties, children) {
  for (const [name, value] of Object.entries(properties)) {
    if (name === "onclick" || name === "onsubmit")
      element.addEventListener(name.slice(2), oneAtATime(value));
    else if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style")
      for (const rule of Object.entries(value)) element.style.setProperty(...rule);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  return show(element, children);
}

/**
 * h("button.primary", {onclick}, "Save"); the properties may be left out. An `onclick` or
 * `onsubmit` that returns a promise is not called again until that has settled.
 */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  element.classList.add(...classes);
  const properties = rest[0]?.constructor === Object ? rest.shift() : {};
  return fill(element, properties, rest);
}

export function svg(tag, properties, ...children) {
  return fill(document.createElementNS(SVG, tag), properties, children);
}

/** Replace the children; false, null and "" are skipped. */
export function show(element, ...children) {
  element.replaceChildren(
    ...children.flat(Number.POSITIVE_INFINITY).filter((child) => child || child === 0),
  );
  return element;
}

/** The words between backticks are to be typed. */
export function withCode(text) {
  return text.split("`").map((part, at) => (at % 2 ? h("code", part) : part));
}

export function field(label, control) {
  return h("label.field", h("span", label), control);
}

export function select(properties, options, value) {
  const element = h(
    "select",
    properties,
    options.map(([key, label]) => h("option", { value: key }, label)),
  );
  if (options.some(([key]) => key === value)) element.value = value;
  return element;
}

export function form(selector, submit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    return submit(event);
  };
  return h(`form${selector}`, { onsubmit }, children);
}

/** A line for errors. `attempt` runs some work, and shows there why it failed. */
export function errorLine() {
  const line = h("p.message.bad", { role: "alert" });
  line.attempt = async (work) => {
    line.textContent = "";
    try {
      await work();
      return true;
    } catch (error) {
      line.textContent = error instanceof Cancelled ? "" : error.message;
      return false;
    }
  };
  return line;
}
