import { showAlerts } from "./alerts.js";
import { token } from "./api.js";
import { callTool } from "./commands.js";
import { h, show } from "./dom.js";
import { icon, iconButton } from "./icons.js";
import { ignoreDoubleTaps } from "./presses.js";
import { showRinging } from "./ringing.js";
import { signOut, takeLink, tokenInLink } from "./session.js";
import { follow, on, state } from "./state.js";
import { t } from "./texts.js";
import { toast } from "./toast.js";
import { activityView } from "./views/activity.js";
import { deviceView } from "./views/device.js";
import { healthView } from "./views/health.js";
import { homeView } from "./views/home.js";
import { laterView } from "./views/later.js";
import { listsView } from "./views/lists.js";
import { setupView } from "./views/setup.js";
import { signInView } from "./views/sign-in.js";
import { talkView } from "./views/talk.js";

// A view takes a signal that aborts when it is left, and returns its element.
const VIEWS = [
  { name: "home", title: t("Home"), view: homeView },
  { name: "talk", title: t("Talk"), view: talkView },
  { name: "lists", title: t("Lists"), view: listsView },
  { name: "later", title: t("Later"), view: laterView },
  { name: "activity", title: t("Activity"), view: activityView, ownerOnly: true },
  { name: "setup", title: t("Set-up"), view: setupView, ownerOnly: true },
  { name: "health", title: t("Health"), view: healthView, ownerOnly: true },
];
const [main, nav, tools, notice, ringing] = ["main", "nav", ".tools", ".notice", ".ringing"].map(
  (it) => document.querySelector(it),
);
const alerts = document.querySelector(".alerts");
// The view, and a device's view in front of Home. Each is {element, leaving}.
let [shown, opened] = [null, null];

function built(view, ...more) {
  const leaving = new AbortController();
  return { element: view(leaving.signal, ...more), leaving };
}

/** Home stays behind a device's view, so that going back finds it as it was left. */
function openDevice(id) {
  const place = opened?.place ?? scrollY;
  opened?.leaving.abort();
  opened?.element.remove();
  opened = id ? { ...built(deviceView, id), place } : null;
  shown.element.hidden = Boolean(opened);
  if (opened) main.append(opened.element);
  scrollTo(0, opened ? 0 : place);
}

function route() {
  const views = VIEWS.filter((it) => !it.ownerOnly || state.home.role === "owner");
  const current = views.find((it) => location.hash === `#/${it.name}`) ?? views[0];
  const link = (it) =>
    h(
      "a",
      { href: `#/${it.name}`, "aria-current": it === current && "page" },
      icon(it.name),
      it.title,
    );
  document.title = t("{view} · Hearth", { view: current.title });
  show(nav, views.map(link));
  const isAnother = current !== shown?.is;
  if (isAnother) {
    shown?.leaving.abort();
    shown = { ...built(current.view), is: current };
    show(main, shown.element);
  }
  openDevice(/^#\/device\/([\w.-]+)$/.exec(location.hash)?.[1]);
  if (isAnother) scrollTo(0, 0);
}

function paintFrame() {
  const lost =
    state.home &&
    !state.home.connected &&
    t("Hearth has no connection to its MQTT broker, so no device can be reached.");
  show(notice, state.live ? lost : t("The connection to Hearth is lost. Trying again…"));
  const muted = state.home?.muted;
  const mute = () =>
    callTool("mute_microphones", null, { muted: !muted }).catch((error) => toast(error.message));
  show(
    tools,
    (state.home?.has_microphone || muted) &&
      iconButton(
        muted ? "muted" : "microphone",
        muted ? t("Unmute the microphones") : t("Mute the microphones"),
        mute,
        muted ? ".primary" : ".plain",
      ),
    iconButton("leave", t("Sign out"), signOut, ".plain"),
  );
}

async function start() {
  await takeLink();
  const hadToken = Boolean(token.get());
  if (hadToken) await follow();
  token.forget();
  for (const view of [shown, opened]) view?.leaving.abort();
  state.home = null;
  for (const part of [nav, tools, notice, alerts, ringing]) show(part);
  show(main, signInView(hadToken));
}

history.scrollRestoration = "manual";
nav.setAttribute("aria-label", t("Views"));
ignoreDoubleTaps();
token.onChangeElsewhere(() => location.reload());
addEventListener("hashchange", async ({ oldURL }) => {
  if (tokenInLink()) return (await takeLink(oldURL)) && location.reload();
  if (!state.home) return;
  route();
  main.focus({ preventScroll: true });
});
on("link", paintFrame);
for (const name of ["home", "devices", "alerts"]) on(name, () => showAlerts(alerts));
on("agenda", () => showRinging(ringing));
on("home", () => {
  paintFrame();
  if (!shown) route();
});
start();
