// Saves a plan through the tools, so that the guard asks as it does anywhere.

import { api } from "../api.js";
import { callTool } from "../commands.js";
import { confirmFirst } from "../dialog.js";
import { myRoom, state } from "../state.js";
import { t } from "../texts.js";
import { callFor, valuesOf } from "./kinds.js";

/** Asks before it takes another plan's place. Gives the ids of those whose place it takes. */
async function mayReplace(call, ownId) {
  const { replaces } = await api("plans/read-back", call);
  const { routines, rules } = state.agenda;
  const other = [...routines, ...rules].find((it) => it.id !== ownId && replaces.includes(it.id));
  if (other)
    await confirmFirst(
      t("Replace the one that is there?"),
      t("Replace"),
      t("{sentence}.", { sentence: other.title }),
    );
  return replaces;
}

export async function saveNew(kind, values) {
  const call = callFor(kind, values);
  await mayReplace(call);
  return callTool(call.tool, null, call.arguments, myRoom.get());
}

/** Another time leaves a paused job paused. */
async function move(job, when) {
  const { id } = job;
  if (job.kind === "timer" && job.paused)
    return callTool("extend_timer", null, { id, seconds: when.in_s - job.left_s });
  await callTool("reschedule", null, { id, when });
  if (job.paused) await callTool("pause_plan", null, { id });
}

/** A routine's phrase is its id, so another phrase makes another routine. */
async function teachAnew(routine, call) {
  const { id, phrase } = routine;
  const isRenamed = !(await mayReplace(call, id)).includes(id);
  if (isRenamed)
    await confirmFirst(
      t("Change its phrase?"),
      t("Change"),
      t("A plan that runs “{phrase}” will break.", { phrase }),
    );
  await callTool(call.tool, null, call.arguments);
  if (isRenamed) await callTool("forget_routine", null, { phrase });
}

/** Puts the changes into the plan as it is stored now, by the tool that touches the least. */
export async function saveChanges(kind, plan, changes) {
  const { id } = plan;
  const { name, when, ...others } = changes;
  const call = callFor(kind, { ...valuesOf(plan), ...changes });
  if (kind === "routine") return teachAnew(plan, call);
  if (Object.keys(others).length) {
    call.arguments.id = id;
    await mayReplace(call, id);
    return callTool(call.tool, null, call.arguments, plan.area);
  }
  if (when) await move(plan, when);
  if (name !== undefined) await callTool("rename_plan", null, { id, name });
}
