// Redrawing that leaves alone what has not changed: the focus, a message, the place on the page.

import { h } from "./dom.js";
import { t } from "./texts.js";

/** Makes these the children, and touches none that is already in its place. */
export function arrange(parent, children) {
  const wanted = new Set(children.filter(Boolean));
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of wanted) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
  return parent;
}

/** A list that shows `page` rows at a time, and builds a row anew only when its item differs. */
export function rows(build, { page = 100, empty = null, list = h("ul.lines") } = {}) {
  const more = h("button", { type: "button", onclick: showMore, hidden: true }, t("Show more"));
  let [items, built, limit] = [[], new Map(), page];

  function showMore() {
    limit += page;
    update(items);
  }

  function update(now) {
    const focused = list.contains(document.activeElement) && document.activeElement;
    const earlier = built;
    [items, built] = [now, new Map()];
    for (const item of items.slice(0, limit)) {
      const key = JSON.stringify(item);
      built.set(key, earlier.get(key) ?? build(item));
    }
    arrange(list, [...built.values()]);
    arrange(element, items.length ? [list, more] : [empty]);
    more.hidden = items.length <= limit;
    element.hidden = !items.length && !empty;
    if (focused && focused !== document.activeElement) focusTheLike(focused, list);
  }

  const element = h(".stack");
  return { element, update };
}

function focusTheLike(control, list) {
  const label = control.getAttribute("aria-label");
  const isLike = (it) => it.getAttribute("aria-label") === label;
  [...list.querySelectorAll("[aria-label]")].find(isLike)?.focus({ preventScroll: true });
}

/** Runs `redraw`, and keeps what is on the screen where it is. Safari does not do that itself. */
export function keepingPlace(redraw) {
  const anchors = scrollY > 0 ? onScreen().map((it) => [it, it.getBoundingClientRect().top]) : [];
  redraw();
  const [anchor, top] = anchors.find(([it]) => it.isConnected) ?? [];
  const moved = anchor ? anchor.getBoundingClientRect().top - top : 0;
  if (Math.abs(moved) >= 1) scrollBy(0, moved);
}

function onScreen() {
  const at = (share) => document.elementFromPoint(0.4 * innerWidth, share * innerHeight);
  return [0.3, 0.4, 0.5, 0.6].map((share) => at(share)?.closest(".tile, li")).filter(Boolean);
}
