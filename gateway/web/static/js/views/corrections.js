import { api } from "../api.js";
import { confirmFirst, dialog } from "../dialog.js";
import { errorLine, field, h, show } from "../dom.js";
import { textInput } from "../forms.js";
import { iconButton } from "../icons.js";
import { rows } from "../rows.js";
import { toast } from "../toast.js";
import { capitalized } from "../words.js";

const PAGE = 20;

export function meaningOf(meant) {
  return meant ? `Taken to mean “${meant}”.` : "Taken to mean nothing.";
}

/** The turns that went wrong, each sentence once, and what has been taught. */
export function correctionsSection() {
  const [waiting, taught] = [turnLine, correctionLine].map((line) => rows(line, { page: PAGE }));
  const [summary, error] = [h("summary"), errorLine()];
  const element = h(
    "details.card",
    summary,
    h(
      ".stack",
      h(
        "p.soft",
        "Declined, failed and undone sentences gather here. Say what one meant, and it works from then on.",
      ),
      error,
      waiting.element,
      taught.element,
    ),
  );
  const change = async (...request) => draw(await api(...request));

  function teach({ text, area }) {
    const meant = textInput("", { maxlength: 1000, placeholder: "Turn on the kitchen light" });
    const hint = h("p.soft", "Leave it empty if the sentence should do nothing.");
    return dialog(`“${text}”`, "Teach", [field("What was meant", meant), hint], async () => {
      if (!meant.value.trim())
        await confirmFirst(
          "Have it do nothing?",
          "Do nothing",
          `From now on, Hearth will ignore “${text}”.`,
        );
      await change("corrections", { said: text, meant: meant.value.trim(), area });
    });
  }

  /** A line whose last button removes it, with a way back. */
  function removable(content, label, { remove, done, undo }) {
    const failure = errorLine();
    const onclick = async () => (await failure.attempt(remove)) && toast(done, undo);
    return h("li.row.wrap", content, iconButton("close", label, onclick, ".plain"), failure);
  }

  function turnLine(turn) {
    const mark = (wrong) => change("activity/mark", { number: turn.number, wrong });
    const content = [
      h(
        ".grow",
        h("p", `“${turn.text}”`),
        h("p.soft", `${capitalized(turn.mark)}: ${turn.answer.speech}`),
      ),
      h("button", { "aria-label": `Teach: ${turn.text}`, onclick: () => teach(turn) }, "Teach"),
    ];
    return removable(content, `Dismiss: ${turn.text}`, {
      remove: () => mark(false),
      done: `“${turn.text}” is dismissed.`,
      undo: () => mark(true),
    });
  }

  function correctionLine({ said, meant, area }) {
    const content = h(".grow", h("p", `“${said}”`), h("p.soft", meaningOf(meant)));
    return removable(content, `Forget: ${said}`, {
      remove: () => change(`corrections?${new URLSearchParams({ said })}`, undefined, "DELETE"),
      done: `The correction of “${said}” is forgotten.`,
      undo: () => change("corrections", { said, meant, area }),
    });
  }

  function draw({ turns, corrections }) {
    const distinct = [...new Map(turns.map((turn) => [turn.text.toLowerCase(), turn])).values()];
    show(summary, `Corrections: ${distinct.length} to look at, ${corrections.length} taught`);
    waiting.update(distinct.reverse());
    taught.update(corrections);
  }

  show(summary, "Corrections");
  return {
    element,
    load: () => error.attempt(() => change("corrections")),
    async markWrong(turn) {
      try {
        await change("activity/mark", { number: turn.number, wrong: true });
      } catch ({ message }) {
        return toast(message);
      }
      await teach(turn);
    },
  };
}
