import { api, randomId } from "./api.js";
import { dialog } from "./dialog.js";
import { Cancelled, field, h } from "./dom.js";
import { state } from "./state.js";
import { t } from "./texts.js";

/** When the question in an answer can no longer be answered, if it was asked for at `sentAt`. */
export function expiryOf({ status }, sentAt) {
  const { confirmation_s, question_s } = state.home;
  return sentAt + 1000 * (status === "needs_confirmation" ? confirmation_s : question_s);
}

/** Asks the user whatever Hearth wants to know. If it fails, the error has the `answer`. */
async function seeThrough(path, body) {
  const turn = { area: body.area, conversation_id: body.conversation_id ?? randomId() };
  let sentAt = Date.now();
  let answer = await api(path, { ...body, ...turn });
  while (answer.status.startsWith("needs_")) {
    const text = await replyTo(answer, expiryOf(answer, sentAt));
    sentAt = Date.now();
    answer = await api("ask", { text, ...turn });
  }
  answer.undo = () => seeThrough("tools/undo", turn);
  if (answer.status === "failed" || answer.status === "unsupported")
    throw Object.assign(new Error(answer.speech), { answer });
  return answer;
}

/** A question that is cancelled needs no reply: nothing else knows its conversation. */
async function replyTo({ status, speech, wants_pin }, expiresAt) {
  const input = h("input", {
    type: wants_pin ? "password" : "text",
    inputmode: wants_pin && "numeric",
    autocomplete: "off",
    required: true,
  });
  const open = status === "needs_clarification";
  const fields = open || wants_pin ? [field(open ? t("Answer") : t("PIN"), input)] : [];
  if (!(await dialog(speech, open ? t("Answer") : t("Yes"), fields, undefined, { expiresAt })))
    throw new Cancelled();
  return input.value || t("yes");
}

/** Gives the answer, with an `undo()`. */
export function callTool(tool, device, args = {}, area = null) {
  return seeThrough(`tools/${tool}`, { device, arguments: args, area });
}

export function say(text, area = null) {
  return seeThrough("ask", { text, area });
}
