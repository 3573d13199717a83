import { errorLine, h } from "./dom.js";
import { iconButton } from "./icons.js";
import { t } from "./texts.js";

const [NOTICE_MS, UNDO_MS, MOST] = [8000, 20_000, 3];

/**
 * Says something at the foot of the screen for a while. With `undo`, it offers to take it back.
 * One without gives way to the next, which may have made it untrue.
 */
export function toast(text, undo) {
  const [place, error] = [document.querySelector(".toasts"), errorLine()];
  const takeBack = async () => {
    clearTimeout(timer);
    if (await error.attempt(undo)) element.remove();
  };
  const element = h(
    ".card.row.toast",
    h(".grow", h("p", text), error),
    undo && h("button.primary", { onclick: takeBack }, t("Undo")),
    iconButton("close", t("Dismiss"), () => element.remove(), ".plain"),
  );
  const timer = setTimeout(() => element.remove(), undo ? UNDO_MS : NOTICE_MS);
  for (const it of [...place.children]) if (!it.querySelector(".primary")) it.remove();
  place.append(element);
  if (place.children.length > MOST) place.firstChild.remove();
}
