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
  const line = (item, isTicked) =>
    h(
      "li.row",
      h("input", {
        type: "checkbox",
        "aria-label": `Tick off ${item}`,
        checked: isTicked,
        onclick: (event) => {
          // The box shows what is stored, so it waits for the stream.
          event.preventDefault();
          change(isTicked ? "list_untick" : "list_tick", item);
        },
      }),
      h("p.grow", isTicked ? h("s.soft", item) : item),
      iconButton("close", `Remove ${item}`, () => change("list_remove", item), ".plain"),
    );
  const lines = () => [
    ...state.lists[list].map((item) => line(item, false)),
    ...(Object.hasOwn(state.ticked, list) ? state.ticked[list] : []).map((it) => line(it, true)),
  ];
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
    update: () => {
      const all = lines();
      show(items, all.length ? all : h("li.row.soft", "Nothing on it."));
    },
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
  on("ticked", draw, signal);
  draw();
  return h(".stack", h("h1", "Lists"), body);
}
