import { callTool } from "../commands.js";
import { errorLine, form, h, show } from "../dom.js";
import { icon, iconButton } from "../icons.js";
import { on, state } from "../state.js";

function listCard(list) {
  const [items, error] = [h("ul.lines"), errorLine()];
  const input = h("input.grow", {
    "aria-label": `New item for ${list}`,
    placeholder: "Add an item",
    maxlength: 200,
    required: true,
  });
  const change = (tool, item) => error.attempt(() => callTool(tool, null, { list, item }));
  const add = async () => {
    if (await change("list_add", input.value)) input.value = "";
  };
  const line = (item) =>
    h(
      "li.row",
      h("p.grow", item),
      iconButton("close", `Remove ${item}`, () => change("list_remove", item), ".plain"),
    );
  return {
    element: h(
      "section.card.stack",
      h("h2", list),
      form(
        ".row",
        add,
        input,
        h("button.square.primary", { "aria-label": `Add to ${list}` }, icon("plus")),
      ),
      error,
      items,
    ),
    update: () =>
      show(
        items,
        state.lists[list].length ? state.lists[list].map(line) : h("li.row.soft", "Nothing on it."),
      ),
  };
}

export function listsView(signal) {
  const body = h(".columns");
  let [names, cards] = [null, []];

  function draw() {
    const now = Object.keys(state.lists);
    if (names !== JSON.stringify(now)) {
      [names, cards] = [JSON.stringify(now), now.map(listCard)];
      show(
        body,
        cards.length
          ? cards.map((card) => card.element)
          : h(
              "p.soft",
              "Name your lists under ",
              h("code", "lists"),
              " in Hearth's configuration.",
            ),
      );
    }
    for (const card of cards) card.update();
  }

  on("lists", draw, signal);
  draw();
  return h(".stack", h("h1", "Lists"), body);
}
