import { errorLine, form, h } from "./dom.js";

/** Resolves to whether it was submitted. If `submit` throws, it stays open and says why. */
export function dialog(title, action, body = [], submit = () => {}) {
  const error = errorLine();
  const cancel = h("button", { type: "button", onclick: () => box.close() }, "Cancel");
  const box = h(
    "dialog",
    { "aria-label": title },
    form(
      ".stack",
      async () => (await error.attempt(submit)) && box.close("done"),
      h("h2", title),
      body,
      error,
      h(".row.end", cancel, h("button.primary", action)),
    ),
  );
  document.body.append(box);
  box.showModal();
  return new Promise((resolve) => {
    box.addEventListener("close", () => {
      box.remove();
      resolve(box.returnValue === "done");
    });
  });
}
