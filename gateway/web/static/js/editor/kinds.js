// The kinds of plan. The form has a plan as `values`, which are nearly its tool's arguments.

import { h } from "../dom.js";
import { t } from "../texts.js";
import { secondsLeft } from "../time.js";
import { conditionList, triggerList } from "./checks.js";
import { roomNames } from "./devices.js";
import { choice, duration, flag, line, text } from "./fields.js";
import { stepList, unfolded } from "./steps.js";
import { whenFields } from "./when.js";

/** A name can be changed, but not taken away. */
const name = (values, plan) =>
  text(values, "name", plan?.name ? t("Name") : t("Name (optional)"), {
    required: Boolean(plan?.name),
  });
const room = (values, plan) =>
  !plan && choice(values, "room", t("Rings in"), roomNames(), t("My room"));
const steps = (values, choices) =>
  stepList(values, "steps", choices, { title: t("Do"), isNeeded: true });
const conditions = (values, choices) =>
  conditionList(values, "conditions", choices, { title: t("Only if all of these hold") });

/** `fields` takes the values, the stored plan if there is one, and what the home has to offer. */
export const KINDS = {
  rule: {
    tool: "add_rule",
    editing: t("Edit the rule"),
    saved: t("The rule is saved."),
    list: "rules",
    fields: (values, plan, choices) => [
      triggerList(values, "triggers", choices, {
        title: t("When any of these happens"),
        isNeeded: true,
      }),
      conditions(values, choices),
      steps(values, choices),
      line(name(values, plan), flag(values, "once", t("Only the next time"))),
    ],
  },
  schedule: {
    tool: "schedule",
    editing: t("Edit the schedule"),
    saved: t("The schedule is saved."),
    list: "jobs",
    fields: (values, plan, choices) => [
      whenFields(values.when),
      plan?.follows_on
        ? h(
            "p.soft",
            t("This finishes something that is under way, so its steps stay as they are."),
          )
        : [conditions(values, choices), steps(values, choices)],
      name(values, plan),
    ],
  },
  routine: {
    tool: "teach_routine",
    editing: t("Edit the routine"),
    saved: t("The routine is saved."),
    list: "routines",
    fields: (values, _, choices) => [
      text(values, "phrase", t("When you say"), { required: true }),
      steps(values, choices),
    ],
  },
  timer: {
    tool: "set_timer",
    editing: t("Edit the timer"),
    saved: t("The timer is saved."),
    list: "jobs",
    fields: (values, plan) => [
      duration(values.when, "in_s", t("From now")),
      line(name(values, plan), room(values, plan)),
    ],
  },
  alarm: {
    tool: "set_alarm",
    editing: t("Edit the alarm"),
    saved: t("The alarm is saved."),
    list: "jobs",
    fields: (values, plan) => [
      whenFields(values.when),
      line(name(values, plan), room(values, plan)),
    ],
  },
  reminder: {
    tool: "remind",
    editing: t("Edit the reminder"),
    saved: t("The reminder is saved."),
    list: "jobs",
    fields: (values, plan) => [
      text(values, "name", t("Text"), { required: true }),
      whenFields(values.when),
      room(values, plan),
    ],
  },
};
const KEYS = {
  rule: ["name", "conditions", "steps", "once"],
  schedule: ["name", "when", "conditions", "steps"],
  routine: ["phrase", "steps"],
  timer: ["name", "room"],
  alarm: ["name", "when", "room"],
  reminder: ["when", "room"],
};

export function copyOf(data) {
  return JSON.parse(JSON.stringify(data));
}

export function kindOf(plan) {
  if (plan.kind) return plan.kind === "command" ? "schedule" : plan.kind;
  return plan.phrase ? "routine" : "rule";
}

/** The call that saves the values as a new plan. */
export function callFor(kind, values) {
  const given = Object.fromEntries(KEYS[kind].map((key) => [key, values[key]]));
  if (!given.name?.trim()) delete given.name;
  if (kind === "rule") [given.trigger, ...given.or_when] = values.triggers;
  if (kind === "timer") given.seconds = values.when.in_s;
  if (kind === "reminder") given.text = values.name;
  return { tool: KINDS[kind].tool, arguments: copyOf(given) };
}

/** The values of such a call's arguments. */
export function valuesIn(given) {
  const { trigger, or_when = [], seconds, text, steps = [], ...rest } = copyOf(given);
  return {
    when: seconds ? { in_s: seconds } : {},
    name: text,
    ...rest,
    triggers: trigger ? [trigger, ...or_when] : [],
    steps: unfolded(steps),
  };
}

/** The values of a row of the agenda. */
export function valuesOf(plan) {
  const { name, phrase, when, trigger, or_when, conditions, once } = plan;
  const steps = plan.steps.map((step) => step.call);
  return valuesIn({ name, phrase, when, trigger, or_when, conditions, once, steps });
}

/** As `valuesOf`, but a countdown has the time that is left, in round figures. */
export function valuesToShow(plan) {
  const values = valuesOf(plan);
  const left = plan.when?.in_s && secondsLeft(plan);
  if (left) values.when.in_s = left > 90 ? 60 * Math.round(left / 60) : left;
  return values;
}
