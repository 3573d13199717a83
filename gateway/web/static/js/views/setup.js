import { api } from "../api.js";
import { errorLine, field, h, select, show } from "../dom.js";
import { on, roomChoices } from "../state.js";
import { t } from "../texts.js";
import { devicesSection } from "./setup-devices.js";
import { linksSection } from "./setup-links.js";
import { roomsSection } from "./setup-rooms.js";
import { satellitesSection } from "./setup-satellites.js";

function microphoneSection(change) {
  const [place, error] = [h(""), errorLine()];
  return {
    title: t("Microphone"),
    about: t("Where it stands decides what “the lights” and “in here” mean."),
    body: [place, error],
    update({ microphone_area }) {
      const room = select(
        { onchange: () => error.attempt(() => change("microphone", { area: room.value || null })) },
        roomChoices(t("No room")),
        microphone_area,
      );
      if (!place.contains(document.activeElement))
        show(place, field(t("The microphone is in"), room));
    },
  };
}

export function setupView(signal) {
  const error = errorLine();
  const update = (setup) => {
    for (const section of sections) section.update?.(setup);
  };
  const change = async (what, body) => update(await api(`setup/${what}`, body));
  const load = () => error.attempt(async () => update(await api("setup")));
  const sections = [
    roomsSection(change),
    microphoneSection(change),
    devicesSection(change),
    satellitesSection(signal),
    linksSection(),
  ];
  const card = (section, index) =>
    h(
      "section.card.stack",
      h("h2", h("span.number", { "aria-hidden": "true" }, index + 1), section.title),
      h("p.soft", section.about),
      section.body,
    );

  on("home", load, signal);
  load();
  return h(".stack.narrow", h("h1", t("Set-up")), error, sections.map(card));
}
