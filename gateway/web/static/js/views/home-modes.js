import { callTool } from "../commands.js";
import { errorLine, h, show } from "../dom.js";
import { state } from "../state.js";
import { t, termFor } from "../texts.js";
import { toast } from "../toast.js";

/** A button for each mode of the house. One shows as pressed only once Hearth has said so. */
export function modeButtons() {
  const [buttons, error] = [
    h(".row.wrap.modes", { role: "group", "aria-label": t("Mode") }),
    errorLine(),
  ];
  let drawn = null;

  function button(mode) {
    const set = async () => {
      const { speech, calls, undo } = await callTool("set_house_mode", null, { mode });
      toast(speech, calls[0].outcome === "confirmed" && undo);
    };
    return h(
      "button.chip",
      { value: mode, onclick: () => error.attempt(set) },
      termFor("mode", mode),
    );
  }

  function update() {
    const { mode, modes = [] } = state.agenda ?? {};
    if (drawn !== JSON.stringify(modes)) show(buttons, modes.map(button));
    drawn = JSON.stringify(modes);
    for (const it of buttons.children) {
      it.setAttribute("aria-pressed", it.value === mode);
      it.disabled = !state.live;
    }
  }

  return { element: h(".contents", buttons, error), update };
}
