// A list of triggers, conditions or steps, to add to, reorder and remove from.

import { h } from "../dom.js";
import { iconButton } from "../icons.js";
import { missing, notesOn, reshape } from "./fields.js";

/**
 * `sorts` has, by name, the `title` of each sort of item, `make()` for a new one, and its
 * `fields(item)`; and may have its `group` in the menu. `sortOf(item)` names a stored item's sort.
 * Only those in `offered` can be added.
 */
export function itemList(owner, key, about) {
  const { title, noun, sorts, sortOf, isNeeded, offered = Object.keys(sorts) } = about;
  const items = owner[key] ?? [];

  function add() {
    const item = sorts[menu.value].make();
    notesOn(item).sort = menu.value;
    owner[key] = [...items, item];
  }

  function card(item, at) {
    const notes = notesOn(item);
    notes.sort ??= sortOf(item);
    const button = (symbol, label, to) => {
      const move = () => {
        items.splice(at, 1);
        if (to !== null) items.splice(to, 0, item);
        reshape(element);
      };
      const element = iconButton(symbol, `${label} ${noun} ${at + 1}`, move, ".plain");
      element.dataset.does = symbol;
      element.classList.toggle("move", to !== null);
      element.disabled = to === -1 || to === items.length;
      return element;
    };
    return h(
      "li.item.stack",
      { "data-item": notes.id },
      h(
        ".row",
        h("strong.grow", sorts[notes.sort].title),
        items.length > 1 && [button("up", "Move up", at - 1), button("down", "Move down", at + 1)],
        button("close", "Remove", null),
      ),
      sorts[notes.sort].fields(item),
    );
  }

  const label = `Add a ${noun}`;
  const optionsIn = (group) =>
    offered
      .filter((name) => sorts[name].group === group)
      .map((name) => h("option", { value: name }, sorts[name].title));
  const menu = h(
    "select.add",
    { "aria-label": label, onchange: add },
    h("option", { value: "" }, `${label}…`),
    [...new Set(offered.map((name) => sorts[name].group))].map((group) =>
      group ? h("optgroup", { label: group }, optionsIn(group)) : optionsIn(group),
    ),
  );
  return h(
    "fieldset.stack.items",
    h("legend", title),
    items.length > 0 && h("ol.stack", items.map(card)),
    isNeeded && !items.length && missing(`It needs a ${noun}.`),
    menu,
  );
}
