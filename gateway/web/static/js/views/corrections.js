import { api } from "../api.js";
import { confirmFirst, dialog } from "../dialog.js";
import { errorLine, field, h, show } from "../dom.js";
import { textInput } from "../forms.js";
import { iconButton } from "../icons.js";
import { rows } from "../rows.js";
import { t, termFor } from "../texts.js";
import { toast } from "../toast.js";

const PAGE = 20;

export function meaningOf(meant) {
  return meant ? t("Taken to mean “{meant}”.", { meant }) : t("Taken to mean nothing.");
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
        t(
          "Declined, failed and undone sentences gather here. Say what one meant, and it works from then on.",
        ),
      ),
      error,
      waiting.element,
      taught.element,
    ),
  );
  const change = async (...request) => draw(await api(...request));

  function teach({ text, area }) {
    const meant = textInput("", { maxlength: 1000, placeholder: t("Turn on the kitchen light") });
    const hint = h("p.soft", t("Leave it empty if the sentence should do nothing."));
    return dialog(`“${text}”`, t("Teach"), [field(t("What was meant"), meant), hint], async () => {
      if (!meant.value.trim())
        await confirmFirst(
          t("Have it do nothing?"),
          t("Do nothing"),
          t("From now on, Hearth will ignore “{text}”.", { text }),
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
        h(
          "p.soft",
          t("{name}: {detail}", { name: termFor("result", turn.mark), detail: turn.answer.speech }),
        ),
      ),
      h(
        "button",
        { "aria-label": t("Teach: {text}", { text: turn.text }), onclick: () => teach(turn) },
        t("Teach"),
      ),
    ];
    return removable(content, t("Dismiss: {text}", { text: turn.text }), {
      remove: () => mark(false),
      done: t("“{text}” is dismissed.", { text: turn.text }),
      undo: () => mark(true),
    });
  }

  function correctionLine({ said, meant, area }) {
    const content = h(".grow", h("p", `“${said}”`), h("p.soft", meaningOf(meant)));
    return removable(content, t("Forget: {text}", { text: said }), {
      remove: () => change(`corrections?${new URLSearchParams({ said })}`, undefined, "DELETE"),
      done: t("The correction of “{said}” is forgotten.", { said }),
      undo: () => change("corrections", { said, meant, area }),
    });
  }

  function draw({ turns, corrections }) {
    const distinct = [...new Map(turns.map((turn) => [turn.text.toLowerCase(), turn])).values()];
    show(
      summary,
      t("Corrections: {waiting} to look at, {taught} taught", {
        waiting: distinct.length,
        taught: corrections.length,
      }),
    );
    waiting.update(distinct.reverse());
    taught.update(corrections);
  }

  show(summary, t("Corrections"));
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
