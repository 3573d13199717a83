import { errorLine, h } from "./dom.js";
import { iconButton } from "./icons.js";

const [SHOWN_MS, MOST] = [20_000, 3];

/** Says something at the foot of the screen for a while. With `undo`, it offers to take it back. */
export function toast(text, undo) {
  const [place, error] = [document.querySelector(".toasts"), errorLine()];
  const takeBack = async () => {
    clearTimeout(timer);
    if (await error.attempt(undo)) element.remove();
  };
  const element = h(
    ".card.row.toast",
    h(".grow", h("p", text), error),
    undo && h("button.primary", { onclick: takeBack }, "Undo"),
    iconButton("close", "Dismiss", () => element.remove(), ".plain"),
  );
  const timer = setTimeout(() => element.remove(), SHOWN_MS);
  place.append(element);
  if (place.children.length > MOST) place.firstChild.remove();
}
