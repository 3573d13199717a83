import { h, show, withCode } from "../dom.js";
import { favourites } from "../favourites.js";
import { iconButton } from "../icons.js";
import { arrange, rows } from "../rows.js";
import { deviceSearch } from "../search.js";
import { on, state } from "../state.js";
import { t } from "../texts.js";
import { runCountdowns } from "../time.js";
import { isActive } from "../words.js";
import { modeButtons } from "./home-modes.js";
import { byFloor, grid, ranked, roomSection } from "./home-rooms.js";
import { jobLine, lasting, soonestFirst } from "./plan-lines.js";

// About a screenful is drawn at once and the rest in slices, so a large home is usable as soon.
const [FIRST_SLICE, SLICE, SLICE_MS] = [40, 60, 40];

/** The floors and their rooms. A room that is drawn stays in the page while others change. */
function house() {
  const element = h(".stack");
  const sections = new Map();
  let [floors, isSearched, timer, frame] = [[], false, null, null];

  function drawSlice(size, isFar) {
    let left = size;
    for (const { name, devices } of floors.flatMap((floor) => floor.rooms)) {
      if (sections.has(name) || left <= 0) continue;
      sections.set(name, roomSection(name, isFar));
      sections.get(name).show(devices, isSearched);
      left -= devices.length;
    }
    const drawn = ({ heading, rooms }) => {
      const its = rooms.map((room) => sections.get(room.name)?.element).filter(Boolean);
      return its.length ? [heading, ...its] : [];
    };
    arrange(element, floors.flatMap(drawn));
    // Two frames on, this slice is painted, however slow the phone is.
    if (left <= 0)
      frame = requestAnimationFrame(() => {
        frame = requestAnimationFrame(drawMoreSoon);
      });
  }

  function drawMoreSoon() {
    timer = setTimeout(drawSlice, SLICE_MS, SLICE, true);
  }

  return {
    element,
    show(devices, searched) {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
      isSearched = searched;
      floors = byFloor(devices).map(([name, rooms]) => ({ heading: h("h2.floor", name), rooms }));
      const inRoom = new Map(floors.flatMap((it) => it.rooms).map((it) => [it.name, it.devices]));
      for (const [name, section] of sections) {
        section.show(inRoom.get(name) ?? [], isSearched);
        if (!inRoom.has(name)) sections.delete(name);
      }
      drawSlice(FIRST_SLICE, false);
    },
    refresh(ids) {
      for (const section of sections.values()) section.refresh(ids);
    },
  };
}

/** What matters first: the mode, running timers, and favourites. Dangers are above every view. */
function firstThings(signal) {
  const [modes, timers, starred] = [modeButtons(), rows(jobLine), grid()];
  const section = (title, body) => h("section.room", { hidden: true }, h("h2.floor", title), body);
  const sections = [
    section(t("Timers"), h(".card.timers", timers.element)),
    section(t("Favourites"), starred.element),
  ];

  function update(ids) {
    const shown = [
      soonestFirst(state.agenda?.jobs.filter((it) => it.kind === "timer") ?? []).map(lasting),
      visible()
        .filter((it) => favourites.has(it.id))
        .sort(ranked),
    ];
    modes.update();
    timers.update(shown[0]);
    starred.show(shown[1]);
    for (const [at, its] of shown.entries()) sections[at].hidden = !its.length;
    starred.refresh(ids);
  }

  runCountdowns(timers.element, signal);
  signal.addEventListener("abort", () => starred.show([]));
  return { element: h(".contents", modes.element, sections), update };
}

export function homeView(signal) {
  const [rooms, first, summary, note] = [house(), firstThings(signal), h("p.soft"), h(".message")];
  const search = deviceSearch(
    { class: "search", placeholder: t("Search"), "aria-label": t("Search devices") },
    draw,
  );
  const choose = iconButton("star", t("Choose favourites"), flipChoosing, ".star");
  const hint = h(
    "p.soft",
    { hidden: true },
    t("Tap the star of each device that you want on top."),
  );

  function flipChoosing() {
    hint.hidden = !element.classList.toggle("choosing");
    choose.setAttribute("aria-pressed", !hint.hidden);
  }

  function draw() {
    if (signal.aborted) return;
    const isSearched = Boolean(search.input.value.trim());
    const devices = search.filter(visible());
    const nothing = !devices.length && !search.isWaiting() && h("p.soft", t("No device matches."));
    search.input.hidden = choose.hidden = !state.devices.size;
    first.element.hidden = isSearched;
    if (!state.devices.size) show(note, emptyHome());
    else show(note, isSearched ? nothing : invitation());
    rooms.show(devices, isSearched);
  }

  function refresh(ids) {
    rooms.refresh(ids);
    first.update(ids);
    summary.textContent = summaryOf(visible());
  }

  function takeHome() {
    draw();
    refresh();
  }

  const element = h(
    ".stack",
    h(
      ".row.wrap.heading",
      h("h1.grow", t("Home")),
      h(".row.finder", search.input, choose),
      summary,
    ),
    hint,
    first.element,
    note,
    rooms.element,
  );
  choose.setAttribute("aria-pressed", false);
  on("home", takeHome, signal);
  on("link", () => refresh(), signal);
  on("favourites", () => refresh(), signal);
  on("agenda", () => first.update([]), signal);
  on("devices", (devices) => refresh(devices.map((device) => device.id)), signal);
  signal.addEventListener("abort", () => rooms.show([], false));
  takeHome();
  return element;
}

function visible() {
  return [...state.devices.values()].filter((device) => !device.hidden);
}

function summaryOf(devices) {
  const prominent = devices.filter((device) => !device.minor);
  const count = (test) => prominent.filter(test).length;
  const lights = count((it) => it.kind === "light" && isActive(it));
  const unlocked = count((it) => it.available && it.state.state === "unlocked");
  const offline = count((it) => !it.available);
  return [
    count((it) => it.kind === "light") && t("{count} lights on", { count: lights }),
    unlocked && t("{count} unlocked", { count: unlocked }),
    offline && t("{count} offline", { count: offline }),
  ]
    .filter(Boolean)
    .join(" · ");
}

function invitation() {
  const unplaced = visible().filter(
    (device) => !device.area && !device.minor && device.kind !== "scene",
  ).length;
  if (!unplaced || state.home.role !== "owner") return null;
  return h(
    ".card.row.wrap.invite",
    h(
      "p.grow",
      t(
        "{count} devices have no room yet. With rooms, “turn on the lights” knows which you mean.",
        { count: unplaced },
      ),
    ),
    h("a.button.primary", { href: "#/setup" }, t("Set up rooms")),
  );
}

function emptyHome() {
  return h(
    ".card.stack.narrow",
    h("h2", t("No devices yet")),
    h(
      "p",
      t(
        "Devices appear here by themselves, once they announce themselves on Hearth's MQTT broker.",
      ),
    ),
    h(
      "ol.steps",
      h(
        "li",
        withCode(
          t("Point Hearth at the broker that your devices use: `mqtt.host` in its configuration."),
        ),
      ),
      h(
        "li",
        withCode(
          t(
            "Zigbee2MQTT, Tasmota, Shelly and WLED need only MQTT turned on. In ESPHome, add `mqtt:` to the device. For anything else, turn on Home Assistant discovery.",
          ),
        ),
      ),
      h("li", withCode(t("No device at hand? `hearth demo` starts a simulated home."))),
    ),
  );
}
