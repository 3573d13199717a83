// A list of triggers, conditions or steps, to add to, reorder and remove from.

import { h } from "../dom.js";
import { iconButton } from "../icons.js";
import { t } from "../texts.js";
import { missing, notesOn, reshape } from "./fields.js";

const WORDS = {
  trigger: {
    add: t("Add a trigger"),
    lack: t("It needs a trigger."),
    up: (number) => t("Move up trigger {number}", { number }),
    down: (number) => t("Move down trigger {number}", { number }),
    close: (number) => t("Remove trigger {number}", { number }),
  },
  condition: {
    add: t("Add a condition"),
    lack: t("It needs a condition."),
    up: (number) => t("Move up condition {number}", { number }),
    down: (number) => t("Move down condition {number}", { number }),
    close: (number) => t("Remove condition {number}", { number }),
  },
  step: {
    add: t("Add a step"),
    lack: t("It needs a step."),
    up: (number) => t("Move up step {number}", { number }),
    down: (number) => t("Move down step {number}", { number }),
    close: (number) => t("Remove step {number}", { number }),
  },
};

/**
 * `sorts` has, by name, the `title` of each sort of item, `make()` for a new one, and its
 * `fields(item)`; and may have its `group` in the menu. `sortOf(item)` names a stored item's sort.
 * Only those in `offered` can be added.
 */
export function itemList(owner, key, about) {
  const { title, noun, sorts, sortOf, isNeeded, offered = Object.keys(sorts) } = about;
  const [items, words] = [owner[key] ?? [], WORDS[noun]];

  function add() {
    const item = sorts[menu.value].make();
    notesOn(item).sort = menu.value;
    owner[key] = [...items, item];
  }

  function card(item, at) {
    const notes = notesOn(item);
    notes.sort ??= sortOf(item);
    const button = (symbol, to) => {
      const move = () => {
        items.splice(at, 1);
        if (to !== null) items.splice(to, 0, item);
        reshape(element);
      };
      const element = iconButton(symbol, words[symbol](at + 1), move, ".plain");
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
        items.length > 1 && [button("up", at - 1), button("down", at + 1)],
        button("close", null),
      ),
      sorts[notes.sort].fields(item),
    );
  }

  const optionsIn = (group) =>
    offered
      .filter((name) => sorts[name].group === group)
      .map((name) => h("option", { value: name }, sorts[name].title));
  const menu = h(
    "select.add",
    { "aria-label": words.add, onchange: add },
    h("option", { value: "" }, `${words.add}…`),
    [...new Set(offered.map((name) => sorts[name].group))].map((group) =>
      group ? h("optgroup", { label: group }, optionsIn(group)) : optionsIn(group),
    ),
  );
  return h(
    "fieldset.stack.items",
    h("legend", title),
    items.length > 0 && h("ol.stack", items.map(card)),
    isNeeded && !items.length && missing(words.lack),
    menu,
  );
}
