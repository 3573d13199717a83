// The dialog in which a plan is made or changed.

import { api } from "../api.js";
import { dialog, editDialog } from "../dialog.js";
import { errorLine, h, show } from "../dom.js";
import { textInput } from "../forms.js";
import { isForAnInputMethod } from "../presses.js";
import { myRoom } from "../state.js";
import { t } from "../texts.js";
import { toast } from "../toast.js";
import { pick, worded } from "./fields.js";
import { callFor, copyOf, KINDS, kindOf, valuesIn, valuesOf, valuesToShow } from "./kinds.js";
import { saveChanges, saveNew } from "./saving.js";

const TYPING_MS = 200;
const LACKING = ".missing, input:invalid, select:invalid";

/** Runs `redraw`, and gives the focus to the control that takes the place of the one that had it. */
function keepingFocus(form, redraw) {
  const focused = document.activeElement;
  const item = focused.closest("[data-item]")?.dataset.item;
  const nameOf = (it) =>
    it.dataset.does ?? it.getAttribute("aria-label") ?? it.closest("label")?.firstChild.textContent;
  const alike = () =>
    [...form.querySelectorAll("input, select, button")].filter(
      (it) => it.closest("[data-item]")?.dataset.item === item && nameOf(it) === nameOf(focused),
    );
  const at = alike().indexOf(focused);
  redraw();
  if (at < 0) return;
  const next = alike()[at];
  (next && !next.disabled ? next : form).focus({ preventScroll: true });
}

/** A box whose sentence fills the form, and makes and does nothing. */
function sentenceBox(take) {
  const [error, note] = [errorLine(), h("p.message.soft", { role: "status" })];
  const fill = async () => {
    show(note);
    const asked = { text: input.value, area: myRoom.get() };
    const { calls, speech, is_a_guess } = await api("plans/draft", asked);
    if (!calls.length) throw new Error(speech);
    if (calls.length > 1) throw new Error(t("That makes several plans. Give one at a time."));
    take(calls[0]);
    show(
      note,
      is_a_guess ? t("Hearth is not sure of this reading. Check the form.") : t("Filled in."),
    );
  };
  const onkeydown = (event) => {
    if (event.key !== "Enter" || isForAnInputMethod(event)) return;
    event.preventDefault();
    button.click();
  };
  const input = textInput("", {
    class: "grow",
    "aria-label": t("Fill the form from a sentence"),
    placeholder: t("Fill it from a sentence"),
    maxlength: 1000,
    onkeydown,
  });
  const button = h("button", { type: "button", onclick: () => error.attempt(fill) }, t("Fill"));
  return [h(".row", input, button), error, note];
}

/** The form of `draft.kind` and `draft.values`, and its result in a sentence. */
function editor(draft, plan, choices) {
  const form = h(".stack.editor", { tabindex: -1, oninput: readBackSoon, onchange });
  const sentence = h("p.sentence", { role: "status", tabindex: 0 });
  let [timer, asked] = [null, 0];

  function onchange({ target }) {
    // What is being typed changes no other field.
    if (target.matches("input:not([type=checkbox])")) return;
    const items = () => [...form.querySelectorAll("[data-item]")];
    const known = items().map((it) => it.dataset.item);
    const moved = target.matches(".move") && target.closest("[data-item]").dataset.item;
    draw();
    const isNews = ({ dataset: { item } }) => item === moved || !known.includes(item);
    items().find(isNews)?.scrollIntoView({ block: "nearest" });
  }

  function setKind(kind) {
    // A timer takes no other time than a while from now.
    if ([kind, draft.kind].includes("timer")) draft.values.when = {};
    draft.kind = kind;
  }

  function draw() {
    const kinds =
      !plan && pick(t("Kind of plan"), worded(Object.keys(KINDS), "plan"), draft.kind, setKind);
    keepingFocus(form, () =>
      show(form, kinds, KINDS[draft.kind].fields(draft.values, plan, choices)),
    );
    readBackSoon();
  }

  /** What must still be filled in or chosen, if anything. */
  function lack() {
    const first = form.querySelector(LACKING);
    if (!first || first.matches(".missing")) return first?.textContent;
    return t("“{label}” needs a value.", { label: first.closest(".field").firstChild.textContent });
  }

  async function readBack() {
    const turn = asked;
    const inWords = () => api("plans/read-back", callFor(draft.kind, draft.values));
    const answer = lack() ? { message: lack() } : await inWords().catch((error) => error);
    if (turn !== asked) return;
    sentence.className = answer.sentence ? "sentence" : "sentence soft";
    sentence.textContent = answer.sentence
      ? t("{sentence}.", { sentence: answer.sentence })
      : answer.message;
  }

  function readBackSoon() {
    asked += 1;
    clearTimeout(timer);
    timer = setTimeout(readBack, TYPING_MS);
  }

  function take(call) {
    const kind = Object.keys(KINDS).find((it) => KINDS[it].tool === call.tool);
    if (plan && kind !== draft.kind)
      throw new Error(t("That is another kind of plan than this one."));
    const values = valuesIn(call.arguments);
    if (plan && values.room) throw new Error(t("Its room cannot be changed. Leave that out."));
    Object.assign(draft, { kind, values: { ...values, name: values.name || draft.values.name } });
    draw();
  }

  draw();
  return {
    body: [!plan?.follows_on && sentenceBox(take), form],
    options: { look: ".wide", foot: sentence, isToRead: true },
    check() {
      form.querySelector(LACKING)?.scrollIntoView({ block: "center" });
      if (lack()) throw new Error(t("It is not complete yet, so nothing was saved."));
    },
  };
}

export async function newPlan() {
  const draft = { kind: "rule", values: valuesIn({}) };
  const { body, options, check } = editor(draft, null, await api("plans/choices"));
  const save = async () => {
    check();
    toast((await saveNew(draft.kind, draft.values)).speech);
  };
  return dialog(t("New plan"), t("Save"), body, save, options);
}

/** What a change would overwrite. A countdown's end moves without its `when`. */
function comparable(plan) {
  return plan && { ...valuesOf(plan), when: [plan.when, plan.when?.in_s && plan.due], plan };
}

export async function editPlan(plan) {
  const draft = { kind: kindOf(plan), values: valuesToShow(plan) };
  const { body, options, check } = editor(draft, plan, await api("plans/choices"));
  const about = [
    plan.broken && h("p.bad", h("span.badge.bad", t("Broken")), " ", plan.broken),
    body,
  ];
  const stored = async () => (await api("agenda"))[KINDS[draft.kind].list];
  // Saving a broken plan approves it anew, though nothing in it has changed.
  const approving = plan.steps.length && !plan.follows_on ? "steps" : "when";
  const editing = {
    always: plan.broken ? [approving] : [],
    entered: () =>
      copyOf({ conditions: [], once: false, ...draft.values, name: draft.values.name ?? "" }),
    was: comparable(plan),
    fetchStored: async () => comparable((await stored()).find((it) => it.id === plan.id)),
    async save(changes, now) {
      check();
      await saveChanges(draft.kind, now.plan, changes);
      toast(KINDS[draft.kind].saved);
    },
  };
  return editDialog(KINDS[draft.kind].editing, about, editing, options);
}
