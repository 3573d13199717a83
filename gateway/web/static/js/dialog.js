import { Cancelled, errorLine, form, h, show } from "./dom.js";
import { differences } from "./forms.js";
import { t } from "./texts.js";

export const EXPIRED = t("The question has expired, and nothing was done.");

/**
 * Resolves to whether it was submitted. If `submit` throws, it stays open and says why. Leaving
 * the view cancels it, and after `expiresAt` it can only be closed. `foot` stands by the buttons.
 * One that `isToRead` starts at its title, since a field with the focus brings up a phone's keyboard.
 */
export function dialog(title, action, body = [], submit = () => {}, options = {}) {
  const { expiresAt, look = "", foot, isToRead } = options;
  return new Promise((resolve) => {
    const [error, closed] = [errorLine(), new AbortController()];
    const cancel = h("button", { type: "button", onclick: () => close(false) }, t("Cancel"));
    const content = form(
      ".stack",
      onSubmit,
      h("h2", isToRead ? { tabindex: -1, autofocus: true } : {}, title),
      body,
      h(".stack.foot", foot, error, h(".row.end", cancel, h("button.primary", action))),
    );
    const box = h(`dialog${look}`, { "aria-label": title, onclose: () => close(false) }, content);
    const timer = expiresAt && setTimeout(expire, expiresAt - Date.now());

    function close(isSubmitted) {
      clearTimeout(timer);
      closed.abort();
      box.close?.();
      box.remove();
      resolve(isSubmitted);
    }

    function expire() {
      const said = h("p.bad", { role: "alert" }, EXPIRED);
      show(content, h("h2", title), said, h(".row.end", show(cancel, t("Close"))));
      cancel.focus();
    }

    async function onSubmit() {
      // A sleeping phone holds its timers back.
      if (expiresAt && Date.now() > expiresAt) expire();
      else if (await error.attempt(submit)) close(true);
    }

    addEventListener("hashchange", () => close(false), { signal: closed.signal });
    open(box);
  });
}

function open(box) {
  document.body.append(box);
  if (box.showModal) return box.showModal();
  // Safari before 15.4 has no dialogs.
  box.setAttribute("open", "");
  box.setAttribute("role", "dialog");
  box.classList.add("stand-in");
  box.querySelector("[autofocus], input, button").focus();
}

/** Goes on only after a yes. Otherwise it throws `Cancelled`, which no error line shows. */
export async function confirmFirst(title, action, ...sentences) {
  const body = sentences.filter(Boolean).map((sentence) => h("p", sentence));
  if (!(await dialog(title, action, body))) throw new Cancelled();
}

/**
 * Edits something that others may change too. `entered()` gives the form's values by key.
 * `was` has the stored values by those keys, and `fetchStored()` gives them anew, or nothing if
 * the thing is gone. `save(changes, stored)` gets only what the user has changed, and the keys
 * in `always`.
 */
export function editDialog(title, body, editing, options = {}) {
  const { entered, was, fetchStored, save, always = [] } = editing;
  const atFirst = entered();
  for (const key of always) delete atFirst[key];
  const submit = async () => {
    const changes = differences(atFirst, entered());
    if (!Object.keys(changes).length) return;
    const stored = await fetchStored();
    if (!stored) throw new Error(t("This no longer exists, so nothing was saved."));
    if (Object.keys(differences(was, stored)).some((key) => key in changes))
      throw new Error(
        t("This was changed elsewhere meanwhile, so nothing was saved. Open it again to see how."),
      );
    await save(changes, stored);
  };
  return dialog(title, t("Save"), body, submit, options);
}
