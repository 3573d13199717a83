import { callTool } from "./commands.js";
import { errorLine, h, show } from "./dom.js";
import { icon } from "./icons.js";
import { state } from "./state.js";
import { t } from "./texts.js";

const BEEP_EVERY_MS = 2000;
let [sound, beeping] = [null, null];

// A browser lets a page make sound only from a touch on.
addEventListener(
  "click",
  () => {
    sound = new AudioContext();
    sound.suspend();
  },
  { once: true },
);

function beep() {
  if (!sound) return;
  sound.resume();
  const tone = new OscillatorNode(sound, { frequency: 880 });
  tone.connect(new GainNode(sound, { gain: 0.15 })).connect(sound.destination);
  tone.start();
  tone.stop(sound.currentTime + 0.25);
  tone.onended = () => sound.suspend();
}

function banner({ id, speech, area }) {
  const error = errorLine();
  const button = (selector, label, tool) =>
    h(selector, { onclick: () => error.attempt(() => callTool(tool, null, { id })) }, label);
  return h(
    ".card.invite.row.wrap",
    icon("later"),
    h("p.grow", h("strong", speech), area && h("span.soft", ` ${area}`)),
    button("button", t("Snooze"), "snooze"),
    button("button.primary", t("Stop#ringing"), "stop_ringing"),
    error,
  );
}

export function showRinging(place) {
  const { ringing } = state.agenda;
  const ids = ringing.map((it) => it.id).join();
  if (place.dataset.ids === ids) return;
  place.dataset.ids = ids;
  show(place, ringing.map(banner));
  clearInterval(beeping);
  if (ids) beeping = setInterval(() => state.live && beep(), BEEP_EVERY_MS);
}
