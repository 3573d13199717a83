import { showAlerts } from "./alerts.js";
import { token } from "./api.js";
import { callTool } from "./commands.js";
import { h, show } from "./dom.js";
import { icon, iconButton } from "./icons.js";
import { ignoreDoubleTaps } from "./presses.js";
import { showRinging } from "./ringing.js";
import { signOut, takeLink, tokenInLink } from "./session.js";
import { follow, on, state } from "./state.js";
import { toast } from "./toast.js";
import { activityView } from "./views/activity.js";
import { healthView } from "./views/health.js";
import { homeView } from "./views/home.js";
import { laterView } from "./views/later.js";
import { listsView } from "./views/lists.js";
import { setupView } from "./views/setup.js";
import { signInView } from "./views/sign-in.js";
import { talkView } from "./views/talk.js";

// A view takes a signal that aborts when it is left, and returns its element.
const VIEWS = [
  { name: "home", title: "Home", view: homeView },
  { name: "talk", title: "Talk", view: talkView },
  { name: "lists", title: "Lists", view: listsView },
  { name: "later", title: "Later", view: laterView },
  { name: "activity", title: "Activity", view: activityView, ownerOnly: true },
  { name: "setup", title: "Set-up", view: setupView, ownerOnly: true },
  { name: "health", title: "Health", view: healthView, ownerOnly: true },
];
const [main, nav, tools, notice, ringing] = ["main", "nav", ".tools", ".notice", ".ringing"].map(
  (it) => document.querySelector(it),
);
const alerts = document.querySelector(".alerts");
let shown = null;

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
  shown?.abort();
  shown = new AbortController();
  document.title = `${current.title} · Hearth`;
  show(nav, views.map(link));
  show(main, current.view(shown.signal));
}

function paintFrame() {
  const lost =
    state.home &&
    !state.home.connected &&
    "Hearth has no connection to its MQTT broker, so no device can be reached.";
  show(notice, state.live ? lost : "The connection to Hearth is lost. Trying again…");
  const muted = state.home?.muted;
  const mute = () =>
    callTool("mute_microphones", null, { muted: !muted }).catch((error) => toast(error.message));
  show(
    tools,
    (state.home?.has_microphone || muted) &&
      iconButton(
        muted ? "muted" : "microphone",
        muted ? "Unmute the microphones" : "Mute the microphones",
        mute,
        muted ? ".primary" : ".plain",
      ),
    iconButton("leave", "Sign out", signOut, ".plain"),
  );
}

async function start() {
  await takeLink();
  const hadToken = Boolean(token.get());
  if (hadToken) await follow();
  token.forget();
  shown?.abort();
  state.home = null;
  for (const part of [nav, tools, notice, alerts, ringing]) show(part);
  show(main, signInView(hadToken));
}

ignoreDoubleTaps();
token.onChangeElsewhere(() => location.reload());
addEventListener("hashchange", async ({ oldURL }) => {
  if (tokenInLink()) return (await takeLink(oldURL)) && location.reload();
  if (!state.home) return;
  route();
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
});
on("link", paintFrame);
on("alerts", (active) => showAlerts(alerts, active));
on("agenda", () => showRinging(ringing));
on("home", () => {
  paintFrame();
  if (!shown) route();
});
start();
