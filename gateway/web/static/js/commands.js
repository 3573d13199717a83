import { api, randomId } from "./api.js";
import { dialog } from "./dialog.js";
import { field, h } from "./dom.js";

/** Calls a tool, asking the user where the guard wants that. Throws with the reason if it fails. */
export async function callTool(tool, device, args = {}) {
  const conversation_id = randomId();
  let answer = await api(`tools/${tool}`, { device, arguments: args, conversation_id });
  if (answer.status === "needs_confirmation") {
    const pin = h("input", {
      type: "password",
      inputmode: "numeric",
      autocomplete: "off",
      required: true,
    });
    const agreed = await dialog(answer.speech, "Yes", answer.wants_pin ? [field("PIN", pin)] : []);
    const reply = answer.wants_pin ? pin.value : "yes";
    answer = await api("ask", { text: agreed ? reply : "no", conversation_id });
  }
  if (answer.status === "failed" || answer.status === "unsupported") throw new Error(answer.speech);
  return answer;
}
