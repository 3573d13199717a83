// The steps of a plan. A step's fields come from its tool's schema, so any tool can be one.

import { h } from "../dom.js";
import { state } from "../state.js";
import { capitalized, t, termFor } from "../texts.js";
import { nameOfValue } from "../words.js";
import { conditionList, triggerList } from "./checks.js";
import { deviceField, devicesLike, roomNames, selectionFields } from "./devices.js";
import {
  choice,
  duration,
  flag,
  json,
  line,
  missing,
  number,
  pick,
  several,
  text,
  worded,
} from "./fields.js";
import { itemList } from "./items.js";
import { whenFields } from "./when.js";

// These come first in the menu, and the other tools after them.
const TITLES = {
  for_all: t("All devices of a kind"),
  wait: t("Wait"),
  temporarily: t("For a while"),
  only_if: t("Only if"),
  fade: t("Fade"),
  notify: t("Send a message"),
  say: t("Announce"),
  set_house_mode: t("Set the mode"),
  run_routine: t("Run a routine"),
  publish: t("Publish over MQTT"),
  list_add: t("Add to a list"),
  list_remove: t("Take off a list"),
  list_tick: t("Tick off a list"),
  list_untick: t("Put back on a list"),
  list_clear: t("Empty a list"),
  schedule: t("At a later time"),
  cancel: t("Cancel a plan"),
};
const GROUPS = [
  [/\./, t("Your own tools")],
  [/^list_/, t("Lists")],
  [/timer|alarm|remind|ringing|snooze|schedule|cancel/, t("Timers and plans")],
  [/microphones|voice/, t("Hearth itself")],
];
const LABELS = {
  yields: t("Give way to people, as a motion light does"),
  on: t("Start it. Unticked, it ends"),
  start: t("Start at, %"),
  area: t("Room"),
  id: t("Plan"),
  phrase: t("Routine"),
  "temporarily seconds": t("For at most"),
  "extend_timer seconds": t("Seconds to add"),
  "fade seconds": t("Over"),
  seconds: t("How long"),
  "set_brightness percent": t("Brightness, %"),
  "set_position percent": t("Open, %"),
  "set_speed percent": t("Speed, %"),
  "set_volume percent": t("Volume, %"),
};
const INNER_STEPS = {
  fade: t("What fades, and to what"),
  temporarily: t("During that time"),
  schedule: t("At that time"),
};
const FADING = ["set_brightness", "set_volume", "set_speed"];
const same = (values = []) => values.map((it) => [it, it]);

/** The steps as the form has them: a wait at the end is followed by its steps, not holding them. */
export function unfolded(steps) {
  const flat = steps.map(({ tool, device, arguments: given = {} }) => {
    const held = tool.includes(".") ? [] : ["steps", "back"].filter((key) => given[key]);
    const lists = Object.fromEntries(held.map((key) => [key, unfolded(given[key])]));
    return { tool, device, arguments: { ...given, ...lists } };
  });
  const last = flat[flat.length - 1];
  if (last?.tool !== "wait") return flat;
  const { steps: following = [], ...own } = last.arguments;
  last.arguments = own;
  return [...flat, ...following];
}

/** What the home has to offer for an argument of a built-in tool, if it has anything. */
function optionsFor(name, tool, device, stored) {
  const { jobs, rules, routines, modes } = state.agenda;
  const plans = tool.endsWith("_timer") ? jobs.filter((it) => it.kind === "timer") : jobs;
  const offers = {
    area: roomNames,
    room: roomNames,
    list: () => same(Object.keys(state.lists)),
    phrase: () => same(routines.map((it) => it.phrase)),
    id: () => [...plans, ...(tool === "cancel" ? rules : [])].map((it) => [it.id, it.title]),
    mode: () =>
      tool === "set_house_mode"
        ? worded(modes, "mode", stored)
        : worded(device?.can?.states ?? [], "state", stored),
    option: () => same(device?.can?.states),
    effect: () => worded(device?.can?.effects ?? []),
  };
  return offers[name]?.();
}

/** A field by the schema's type alone. */
function plainField(given, name, label, schema, required) {
  const none = required ? null : t("As usual");
  const { type, minimum: min, maximum: max } = schema;
  if (schema.enum && type === "string") {
    const options = schema.enum.map((it) => [it, nameOfValue(it)]);
    return choice(given, name, label, options, none);
  }
  if (type === "boolean") return flag(given, name, label, schema.default ?? false);
  if (type === "number" || type === "integer")
    return number(given, name, label, { min, max, required });
  if (type !== "string") return json(given, name, label, required);
  return text(given, name, label, { required, maxlength: schema.maxLength });
}

/** The field of an argument whose name Hearth's own tools give a meaning, or else nothing. */
function ownField(given, name, label, { tool, device, required, choices, schema }) {
  const only = tool === "fade" ? FADING : null;
  switch (name) {
    case "steps":
      if (tool === "wait" && !given.steps) return [];
      return stepList(given, name, choices, {
        title: INNER_STEPS[tool] ?? t("Then"),
        isNeeded: true,
        only,
      });
    case "back":
      return stepList(given, name, choices, { title: t("At the end, in place of going back") });
    case "conditions":
      return conditionList(given, name, choices, { title: t("If"), isNeeded: required });
    case "ends_when":
      return [
        triggerList(given, name, choices, { title: t("Until any of these") }),
        !given.seconds && !given.ends_when?.length && missing(t("It needs a time or a trigger.")),
      ];
    case "when":
      given.when ??= {};
      return h(".stack.whole", whenFields(given.when));
    case "seconds":
      return tool !== "extend_timer" && duration(given, name, label, { required });
    case "transition_s":
      // A fade is the usual way to ask for this.
      return given[name] ? duration(given, name, t("Transition"), { required }) : [];
    case "id":
      if (tool === "schedule" && !given.id) return [];
      break;
    case "color":
      given.color ??= "#ffffff";
      return text(given, name, t("Colour"), { type: "color" });
    case "rooms":
      return [
        several(given, name, label, same(device?.rooms), {
          none: t("Choose…"),
          another: t("And…"),
        }),
        !given.rooms?.length && missing(t("It needs a room.")),
      ];
  }
  const options = !schema.enum && optionsFor(name, tool, device, given[name]);
  return options && choice(given, name, label, options, required ? null : t("As usual"));
}

function argumentFields(tool, given, choices, device) {
  const whole = choices.commands[tool] ?? choices.steps[tool];
  if (!whole) return h("p.soft", t("This step is kept as it is. It cannot be changed here."));
  return Object.entries(whole.properties ?? {}).map(([name, either]) => {
    const schema = { ...either, ...either.anyOf?.find((it) => it.type !== "null") };
    const required = Boolean(whole.required?.includes(name));
    if (tool.includes(".")) return plainField(given, name, capitalized(name), schema, required);
    const label = LABELS[`${tool} ${name}`] ?? LABELS[name] ?? termFor("argument", name);
    const own = ownField(given, name, label, { tool, device, required, choices, schema });
    return own || plainField(given, name, label, schema, required);
  });
}

/** The tools that one or more of the devices take. */
function toolsOf(devices, { choices, only }) {
  const tools = new Set(devices.flatMap((it) => choices.devices[it?.id]?.tools ?? []));
  return [...tools].filter((tool) => !only || only.includes(tool));
}

function setTool(call, tool) {
  Object.assign(call, { tool, arguments: {} });
}

/** After other devices were chosen: keeps the command if they take it. */
function fitTheTool(call, tools) {
  if (!tools.includes(call.tool)) setTool(call, tools.find((it) => it !== "toggle") ?? "");
}

function commandFields(call, devices, context) {
  const tools = worded(toolsOf(devices, context), "tool", call.tool);
  return [
    pick(t("Command"), tools, call.tool, (tool) => setTool(call, tool)),
    argumentFields(call.tool, call.arguments, context.choices, devices[0]),
  ];
}

function deviceStep(step, context) {
  const fits = (device) => toolsOf([device], context).length > 0;
  const set = ([id]) => {
    step.device = id;
    fitTheTool(step, toolsOf([state.devices.get(id)], context));
  };
  return line(
    deviceField(t("Device"), step.device ? [step.device] : [], set, { fits, isSingle: true }),
    step.device && commandFields(step, [state.devices.get(step.device)], context),
  );
}

function stepForAll({ arguments: call }, context) {
  const fits = (device) => toolsOf([device], context).length > 0;
  const fit = () => fitTheTool(call, toolsOf(devicesLike(call.of), context));
  call.arguments ??= {};
  return [
    selectionFields(call.of, fits, fit, { needsAKind: true }),
    call.of.kinds?.length
      ? line(commandFields(call, devicesLike(call.of), context))
      : missing(t("It needs a kind of device.")),
  ];
}

/** With `only`, the steps are commands to devices with those tools. */
export function stepList(owner, key, choices, { only = null, ...about }) {
  const context = { choices, only };
  const steps = owner[key] ?? [];
  const sortOf = (step) => (step.device || !step.tool ? "device" : step.tool);
  const tools = [...new Set([...Object.keys(TITLES), ...Object.keys(choices.steps)])];
  const sorts = {};
  for (const tool of [...tools, ...steps.map(sortOf)])
    sorts[tool] = {
      title: TITLES[tool] ?? termFor("tool", tool),
      group: GROUPS.find(([its]) => its.test(tool))?.[1],
      make: () => ({ tool, device: null, arguments: {} }),
      fields: (step) => [
        line(argumentFields(tool, step.arguments, choices)),
        tool === "wait" &&
          !step.arguments.steps &&
          step === steps[steps.length - 1] &&
          missing(t("It needs a step after the wait.")),
      ],
    };
  sorts.device = {
    title: t("A device"),
    make: () => ({ tool: "", device: null, arguments: {} }),
    fields: (step) => deviceStep(step, context),
  };
  for (const tool of ["fade", "temporarily"])
    sorts[tool].make = () => ({ tool, device: null, arguments: { steps: [sorts.device.make()] } });
  sorts.for_all.make = () => ({ tool: "for_all", device: null, arguments: { of: {}, tool: "" } });
  sorts.for_all.fields = (step) => stepForAll(step, context);
  const others = only ? ["for_all"] : tools.filter((tool) => tool in choices.steps);
  return itemList(owner, key, {
    noun: "step",
    sorts,
    sortOf,
    offered: ["device", ...others],
    ...about,
  });
}
