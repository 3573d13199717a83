import { token } from "../api.js";
import { field, form, h, withCode } from "../dom.js";
import { t } from "../texts.js";

export function signInView(refused) {
  const input = h("input", { type: "password", autocomplete: "current-password", required: true });
  const submit = () => {
    token.set(
      input.value
        .trim()
        .replace(/^.*#token=/, "")
        .replace(/[^ -~]/g, "?"),
    );
    location.reload();
  };
  return form(
    ".card.stack.welcome",
    submit,
    h("h1", t("Sign in")),
    h(
      "p.soft",
      withCode(
        t(
          "Run `hearth link` on the gateway and scan its code, or paste the link or the token here.",
        ),
      ),
    ),
    field(t("Token"), input),
    refused && h("p.bad", { role: "alert" }, t("That token is wrong, or its link was revoked.")),
    h("button.primary", t("Sign in")),
  );
}
