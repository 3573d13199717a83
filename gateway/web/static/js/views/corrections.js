import { api } from "../api.js";
import { dialog } from "../dialog.js";
import { errorLine, field, h, show } from "../dom.js";
import { iconButton } from "../icons.js";
import { capitalized } from "../words.js";

const MOST_SHOWN = 20;

/** The turns that went wrong, each sentence once, and what has been taught. */
export function correctionsSection() {
  const [waiting, taught, error] = [h("ul.lines"), h("ul.lines"), errorLine()];
  const summary = h("summary");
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
      waiting,
      taught,
    ),
  );
  const change = (...request) => error.attempt(async () => draw(await api(...request)));

  function teach({ text, area }) {
    const meant = h("input", { maxlength: 1000, placeholder: "Turn on the kitchen light" });
    const hint = h("p.soft", "Leave it empty if the sentence should do nothing.");
    dialog(`“${text}”`, "Teach", [field("What was meant", meant), hint], async () =>
      draw(await api("corrections", { said: text, meant: meant.value, area })),
    );
  }

  function turnLine(turn) {
    const dismiss = () => change("activity/mark", { number: turn.number, wrong: false });
    return h(
      "li.row",
      h(
        ".grow",
        h("p", `“${turn.text}”`),
        h("p.soft", `${capitalized(turn.mark)}: ${turn.answer.speech}`),
      ),
      h("button", { "aria-label": `Teach: ${turn.text}`, onclick: () => teach(turn) }, "Teach"),
      iconButton("close", `Dismiss: ${turn.text}`, dismiss, ".plain"),
    );
  }

  function correctionLine({ said, meant }) {
    const forget = () =>
      change(`corrections?${new URLSearchParams({ said })}`, undefined, "DELETE");
    return h(
      "li.row",
      h("p.grow", `“${said}” means ${meant ? `“${meant}”` : "nothing"}`),
      iconButton("close", `Forget: ${said}`, forget, ".plain"),
    );
  }

  function draw({ turns, corrections }) {
    const distinct = [...new Map(turns.map((turn) => [turn.text.toLowerCase(), turn])).values()];
    show(summary, `Corrections: ${distinct.length} to look at, ${corrections.length} taught`);
    show(waiting, distinct.slice(-MOST_SHOWN).reverse().map(turnLine));
    show(taught, corrections.map(correctionLine));
  }

  show(summary, "Corrections");
  return {
    element,
    load: () => change("corrections"),
    async markWrong(turn) {
      element.open = true;
      if (await change("activity/mark", { number: turn.number, wrong: true })) teach(turn);
    },
  };
}
