import { token } from "../api.js";
import { field, form, h } from "../dom.js";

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
    h("h1", "Sign in"),
    h(
      "p.soft",
      "Run ",
      h("code", "hearth link"),
      " on the gateway and scan its code, or paste the link or the token here.",
    ),
    field("Token", input),
    refused && h("p.bad", { role: "alert" }, "That token is wrong, or its link was revoked."),
    h("button.primary", "Sign in"),
  );
}
