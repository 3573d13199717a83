import { api, randomId } from "./api.js";
import { dialog } from "./dialog.js";
import { field, h } from "./dom.js";

/** Asks the user whatever Hearth wants to know. Throws with the reason if it fails. */
async function seeThrough(path, body) {
  const conversation_id = randomId();
  let answer = await api(path, { ...body, conversation_id });
  while (answer.status.startsWith("needs_")) {
    const text = await replyTo(answer);
    answer = await api("ask", { text, conversation_id });
  }
  if (answer.status === "failed" || answer.status === "unsupported") throw new Error(answer.speech);
  return answer;
}

async function replyTo({ status, speech, wants_pin }) {
  const input = h("input", {
    type: wants_pin ? "password" : "text",
    inputmode: wants_pin && "numeric",
    autocomplete: "off",
    required: true,
  });
  const open = status === "needs_clarification";
  const fields = open || wants_pin ? [field(open ? "Answer" : "PIN", input)] : [];
  return (await dialog(speech, open ? "Answer" : "Yes", fields)) ? input.value || "yes" : "no";
}

export function callTool(tool, device, args = {}) {
  return seeThrough(`tools/${tool}`, { device, arguments: args });
}

export function say(text) {
  return seeThrough("ask", { text });
}
