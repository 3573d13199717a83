import { send, token } from "./api.js";
import { dialog } from "./dialog.js";
import { h } from "./dom.js";
import { t } from "./texts.js";
import { toast } from "./toast.js";

export function tokenInLink() {
  const found = /^#token=(.+)$/.exec(location.hash);
  return found && new URLSearchParams(`token=${found[1].replaceAll("+", "%2B")}`).get("token");
}

/** The HTTP status that the token gets, or 0 if Hearth does not answer. */
async function statusWith(bearer) {
  return (await send("home", {}, bearer).catch((error) => error)).status;
}

/** Whether a browser that is signed in should take another token. */
async function shouldSwitchTo(offered) {
  const status = await statusWith(offered);
  if (status !== 200) {
    toast(
      status === 401
        ? t("That link is wrong, or was revoked. Nothing has changed.")
        : t("That link could not be checked. Nothing has changed."),
    );
    return false;
  }
  if ((await statusWith(token.get())) === 401) return true;
  const effect = h(
    "p",
    t("This browser is signed in already. The link would take the place of that."),
  );
  return dialog(t("Use this link instead?"), t("Use the link"), [effect]);
}

/** Takes the token out of the address, and gives whether it is now this browser's. */
export async function takeLink(address = "/") {
  const offered = tokenInLink();
  if (!offered) return false;
  history.replaceState(null, "", address);
  if (offered === token.get() || (token.get() && !(await shouldSwitchTo(offered)))) return false;
  token.set(offered);
  return true;
}

export async function signOut() {
  const effect = h(
    "p",
    t("Every tab of this browser is signed out. To come back, you need a link."),
  );
  if (!(await dialog(t("Sign out?"), t("Sign out"), [effect]))) return;
  token.forget();
  location.replace("/");
}
