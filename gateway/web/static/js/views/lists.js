import { callTool } from "../commands.js";
import { dialog } from "../dialog.js";
import { errorLine, field, h } from "../dom.js";
import { entryBox, textInput } from "../forms.js";
import { iconButton } from "../icons.js";
import { arrange, rows } from "../rows.js";
import { on, state } from "../state.js";
import { t } from "../texts.js";
import { toast } from "../toast.js";

/** Deletes something, and offers to bring it back. */
async function remove(tool, args) {
  const { speech, undo } = await callTool(tool, null, args);
  toast(speech, undo);
}

function itemLine(list, { item, isTicked }) {
  const error = errorLine();
  const tick = (event) => {
    // The box shows what is stored, so it waits for the stream.
    event.preventDefault();
    return error.attempt(() =>
      callTool(isTicked ? "list_untick" : "list_tick", null, { list, item }),
    );
  };
  const box = h("input", {
    type: "checkbox",
    "aria-label": t("Tick off {item}", { item }),
    checked: isTicked,
    onclick: tick,
  });
  const takeOff = () => error.attempt(() => remove("list_remove", { list, item }));
  return h(
    "li.row.wrap",
    h("label.row.grow", box, h(isTicked ? "s.grow.soft" : "span.grow", item)),
    iconButton("close", t("Remove {item}", { item }), takeOff, ".plain"),
    error,
  );
}

function listCard(list) {
  const error = errorLine();
  const items = rows((it) => itemLine(list, it), { empty: h("p.soft", t("Nothing on it.")) });
  const input = textInput("", {
    class: "grow",
    "aria-label": t("New item for {list}", { list }),
    placeholder: t("Add an item"),
  });
  const removing = (tool, more) => () => error.attempt(() => remove(tool, { list, ...more }));
  const clear = h(
    "button",
    { onclick: removing("list_clear", { only_ticked: true }) },
    t("Remove what is ticked off"),
  );
  return {
    element: h(
      "section.card.stack",
      h(
        ".row",
        h("h2.grow", list),
        iconButton("bin", t("Delete {list}", { list }), removing("list_delete"), ".plain"),
      ),
      error,
      entryBox(input, t("Add to {list}", { list }), (item) =>
        callTool("list_add", null, { list, item }),
      ),
      items.element,
      clear,
    ),
    update() {
      const ticked = new Map(Object.entries(state.ticked)).get(list) ?? [];
      items.update([
        ...state.lists[list].map((item) => ({ item, isTicked: false })),
        ...ticked.map((item) => ({ item, isTicked: true })),
      ]);
      clear.hidden = !ticked.length;
    },
  };
}

export function listsView(signal) {
  const [body, none] = [h(".columns"), h("p.soft", t("There is no list yet."))];
  let [cards, namesBefore] = [new Map(), null];

  async function newList() {
    const name = textInput("", { required: true });
    const before = Object.keys(state.lists);
    const create = () => callTool("list_create", null, { list: name.value });
    if (!(await dialog(t("New list"), t("Make list"), [field(t("Name"), name)], create))) return;
    namesBefore = before;
    goToTheNewList();
  }

  /** Its card comes by the stream, before the answer or after it. */
  function goToTheNewList() {
    const name = namesBefore && [...cards.keys()].find((it) => !namesBefore.includes(it));
    if (!name) return;
    namesBefore = null;
    cards.get(name).element.querySelector("input").focus();
  }

  function draw() {
    const names = Object.keys(state.lists);
    cards = new Map(names.map((name) => [name, cards.get(name) ?? listCard(name)]));
    for (const card of cards.values()) card.update();
    arrange(body, names.length ? names.map((name) => cards.get(name).element) : [none]);
    goToTheNewList();
  }

  on("lists", draw, signal);
  on("ticked", draw, signal);
  draw();
  return h(
    ".stack",
    h(".row.title", h("h1", t("Lists")), h("button", { onclick: newList }, t("New list"))),
    body,
  );
}
