import { api } from "../api.js";
import { dialog } from "../dialog.js";
import { errorLine, field, h, select, show } from "../dom.js";
import { roomChoices } from "../state.js";
import { t } from "../texts.js";

const PATH = "setup/satellites";
const REFRESH_MS = 3000;
const PROTOCOLS = [
  ["esphome", "ESPHome"],
  ["wyoming", "Wyoming"],
];
const POLICIES = [
  ["", t("As at other microphones")],
  ["confirm", t("Ask for a yes")],
  ["refuse", t("Refuse")],
];

function condition({ problem, advice, wake_words }) {
  if (problem)
    return h("p.message.bad", t("Not working: {problem}. {advice}", { problem, advice }));
  const words = wake_words.map((word) => `“${word}”`).join(t(" or "));
  return h(
    "p.soft",
    words ? t("Connected. Say {words}.", { words }) : t("Connected. Say its own wake word."),
  );
}

function line(satellite, ...rest) {
  const { name, area, protocol, host } = satellite;
  const facts = [area, new Map(PROTOCOLS).get(protocol), host].filter(Boolean).join(" · ");
  const [state, ...buttons] = rest;
  return h("li.row.wrap", h(".grow", h("p", name), h("p.soft", facts), state), buttons);
}

function button(action, { name }, onclick) {
  return h(
    "button",
    { "aria-label": t("{button} {name}", { button: action, name }), onclick },
    action,
  );
}

/** Asks for a satellite's settings, and hands them to `save`. The stored key is never shown. */
function edit(satellite, isNew, save) {
  const name = h("input", { required: true, value: satellite.name, readonly: !isNew });
  const host = h("input", { required: true, value: satellite.host, autocapitalize: "off" });
  const port = h("input", { type: "number", min: 1, max: 65535, value: satellite.port });
  const room = select({}, roomChoices(t("No room")), satellite.area);
  const risky = select({}, POLICIES, satellite.risky);
  const key = h("input", {
    type: "password",
    autocomplete: "off",
    required: satellite.needs_key,
    placeholder: satellite.has_key ? t("Leave empty to keep the stored key") : t("If it has one"),
  });
  const keyField = h("", field(t("Encryption key"), key));
  const showKey = () => {
    keyField.hidden = protocol.value !== "esphome";
  };
  const protocol = select({ onchange: showKey }, PROTOCOLS, satellite.protocol);
  showKey();
  const body = [
    field(t("Name"), name),
    field(t("Room"), room),
    field(t("Protocol"), protocol),
    field(t("Address"), host),
    field(t("Port, if not the usual one"), port),
    keyField,
    field(t("Unlocking, opening and the like"), risky),
  ];
  const title = isNew ? t("Add a satellite") : t("Change {name}", { name: satellite.name });
  return dialog(title, isNew ? t("Add") : t("Save"), body, () =>
    save({
      name: name.value,
      protocol: protocol.value,
      host: host.value,
      port: port.valueAsNumber || null,
      key: (!keyField.hidden && key.value) || null,
      area: room.value || null,
      risky: risky.value || null,
    }),
  );
}

export function satellitesSection(signal) {
  const [list, offers, error] = [h("ul.lines"), h(".stack"), errorLine()];
  let known = [];

  function draw({ satellites }) {
    if (JSON.stringify(satellites) === JSON.stringify(known)) return;
    known = satellites;
    show(
      list,
      satellites.map((it) => line(it, condition(it), actions(it))),
    );
  }

  const save = async (body) => draw(await api(PATH, body));
  const load = async () => draw(await api(PATH));

  function actions(satellite) {
    if (satellite.configured) return h("p.soft", t("From the configuration file"));
    const remove = () =>
      dialog(
        t("Remove {name}?", { name: satellite.name }),
        t("Remove"),
        h("p", t("Its key is forgotten.")),
        async () => draw(await api(`${PATH}/remove`, { name: satellite.name })),
      );
    return [
      button(t("Change"), satellite, () => edit(satellite, false, save)),
      button(t("Remove"), satellite, remove),
    ];
  }

  function add(satellite) {
    return edit(satellite, true, (body) => {
      if (known.some((it) => it.name === body.name.trim()))
        throw new Error(t("That name is taken."));
      return save(body);
    });
  }

  function offer(found) {
    const row = line(
      found,
      null,
      button(t("Add"), found, async () => (await add(found)) && row.remove()),
    );
    return row;
  }

  async function search() {
    finder.disabled = true;
    show(offers, h("p.soft", { role: "status" }, t("Searching…")));
    try {
      const { found, only_this_machine } = await api(`${PATH}/search`, {});
      const likely = found.filter((it) => it.is_likely);
      const others = found.filter((it) => !it.is_likely);
      show(
        offers,
        h(
          "p.soft",
          { role: "status" },
          likely.length
            ? t("New satellites found: {count}.", { count: likely.length })
            : t("New satellites found: none."),
        ),
        only_this_machine &&
          h(
            "p.soft",
            t("Only this machine was searched. Set http.host to 0.0.0.0 for the network."),
          ),
        h("ul.lines", likely.map(offer)),
        others.length > 0 &&
          h("details", h("summary", t("Other ESPHome devices")), h("ul.lines", others.map(offer))),
      );
    } catch (problem) {
      show(offers);
      throw problem;
    } finally {
      finder.disabled = false;
    }
  }

  const finder = h("button", { onclick: () => error.attempt(search) }, t("Find satellites"));
  const byAddress = h("button", { onclick: () => add({}) }, t("Add by address"));
  // The page already says so when Hearth is away.
  const refresh = setInterval(() => load().catch(() => {}), REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(refresh));
  error.attempt(load);
  return {
    title: t("Satellites"),
    about: t("Microphones in other rooms. Each serves Hearth or Home Assistant, not both."),
    body: [list, h(".row.wrap", finder, byAddress), offers, error],
  };
}
