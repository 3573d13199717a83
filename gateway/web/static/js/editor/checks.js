// Triggers and conditions. Both test devices, people or the mode, and each has its own of time.

import { state } from "../state.js";
import { t, termFor } from "../texts.js";
import { nameOfValue, wordFor } from "../words.js";
import { deviceField, devicesLike, selectionFields } from "./devices.js";
import {
  choice,
  combination,
  days,
  duration,
  flag,
  line,
  missing,
  more,
  notesOn,
  number,
  pick,
  put,
  several,
  text,
  time,
  withStored,
  worded,
} from "./fields.js";
import { itemList } from "./items.js";
import { SUN, whenFields } from "./when.js";

const TESTS = {
  to: [t("Is"), t("Is not")],
  above: [t("Is above"), t("Is not above")],
  below: [t("Is below"), t("Is not below")],
};
const TELLING_FIRST = ["event", "state", "value", "current"];
const either = (yes, no) => [
  [yes, { negated: false }],
  [no, { negated: true }],
];
const COMINGS = [
  [t("Someone arrives"), { negated: false, match: null }],
  [t("The first person arrives"), { negated: false, match: "any" }],
  [t("Everyone has arrived"), { negated: false, match: "all" }],
  [t("Someone leaves"), { negated: true, match: null }],
  [t("The first person leaves"), { negated: true, match: "any" }],
  [t("Everyone has left"), { negated: true, match: "all" }],
];
const PRESENCES = [
  [t("Someone is home"), { negated: false, match: "any" }],
  [t("Everyone is home"), { negated: false, match: "all" }],
  [t("Someone is out"), { negated: true, match: "any" }],
  [t("Nobody is home"), { negated: true, match: "all" }],
];
const MATCHES = [
  ["any", t("Any one")],
  ["all", t("All of them")],
];

/** What the check's devices can report between them: the words by key, and a remote's buttons. */
function reportsOf(check, { choices, isATrigger }) {
  const named = (check.devices ?? []).map((id) => state.devices.get(id));
  const devices = [...named, ...(check.of ? devicesLike(check.of) : [])].filter(Boolean);
  const [words, buttons] = [new Map(), new Set()];
  for (const its of devices.map(({ id }) => choices.devices[id]).filter(Boolean)) {
    for (const [key, more] of Object.entries(its.reports))
      words.set(key, [...new Set([...(words.get(key) ?? []), ...more])]);
    for (const button of its.buttons) buttons.add(button);
  }
  if (!isATrigger) words.delete("event");
  return { devices, words, buttons: [...buttons] };
}

function setKey(check, key, words) {
  const gone = ["to", "above", "below", "margin", "button", "negated"];
  for (const name of key === "event" ? [...gone, "for_s", "match"] : gone) delete check[name];
  check.key = key;
  if (words.length) check.to = [words[0]];
  notesOn(check).test = words.length ? "to" : "above";
}

/** After other devices were chosen: keeps the test if they can still pass it. */
function fitTheTest(check, context) {
  const { words } = reportsOf(check, context);
  const known = words.get(check.key);
  const stillFits = known && (!known.length || check.to?.every((it) => known.includes(it)));
  const key = TELLING_FIRST.find((it) => words.has(it)) ?? [...words.keys()][0];
  if (key && !stillFits) setKey(check, key, words.get(key));
}

function testChoice(check, tests) {
  const notes = notesOn(check);
  const options = tests.flatMap((it) => [
    [it, TESTS[it][0]],
    [`not ${it}`, TESTS[it][1]],
  ]);
  const set = (chosen) => {
    const [test, level] = [chosen.replace("not ", ""), check.above ?? check.below];
    check.negated = test !== chosen;
    if (test === notes.test) return;
    for (const name of Object.keys(TESTS)) delete check[name];
    if (test !== "to") put(check, test, level);
    notes.test = test;
  };
  return pick(t("Whether it"), options, `${check.negated ? "not " : ""}${notes.test}`, set);
}

function wantedField(check, known, device) {
  const { test } = notesOn(check);
  const unit = ["value", "current", "target"].includes(check.key) && device?.unit;
  if (test !== "to")
    return number(check, test, unit ? t("Level, {unit}", { unit }) : t("Level"), {
      required: true,
    });
  if (!known.length) {
    check.to = check.to?.length ? check.to : [""];
    return check.to.map((_, at) => text(check.to, at, t("Text"), { required: true }));
  }
  const label = (word) =>
    (check.key ?? "state") === "state"
      ? wordFor(device, word)
      : termFor(check.key === "event" ? "gesture" : "state", word);
  const options = withStored(known, check.to).map((word) => [word, label(word)]);
  return [
    several(check, "to", check.key === "event" ? t("Gesture") : t("Value"), options, {
      none: t("Choose…"),
    }),
    !check.to?.length && missing(t("It needs a value.")),
  ];
}

function testFields(check, context) {
  const { devices, words, buttons } = reportsOf(check, context);
  const [key, notes] = [check.key ?? "state", notesOn(check)];
  const [known, isAnEvent] = [words.get(key) ?? [], key === "event"];
  notes.test ??= ["above", "below"].find((it) => check[it] != null) ?? "to";
  const keys = withStored(words.keys(), key).map((it) => [it, nameOfValue(it)]);
  const isOfMany = Boolean(check.of) || devices.length > 1;
  return [
    line(
      pick(t("Look at"), keys, key, (it) => setKey(check, it, words.get(it) ?? [])),
      !isAnEvent && testChoice(check, known.length ? ["to"] : ["above", "below", "to"]),
      wantedField(check, known, devices[0]),
      isAnEvent &&
        choice(check, "button", t("Button"), worded(buttons, "button", check.button), t("Any")),
      isOfMany && !isAnEvent && matchField(check, context),
    ),
    context.isATrigger &&
      !isAnEvent &&
      line(
        heldField(check),
        notes.test !== "to" &&
          number(check, "margin", t("Fires again after going back by (optional)"), { min: 0 }),
      ),
  ];
}

function matchField(check, { isATrigger }) {
  if (isATrigger) return choice(check, "match", t("Of several devices"), MATCHES, t("Each one"));
  return pick(t("Of several devices"), MATCHES, check.match ?? "all", (it) =>
    put(check, "match", it),
  );
}

function heldField(trigger) {
  return duration(trigger, "for_s", t("For at least (optional)"), { required: false });
}

function deviceFields(check, context) {
  const fits = ({ id }) => id in context.choices.devices;
  const set = (ids) => fitTheTest(Object.assign(check, { devices: ids }), context);
  const ids = check.devices ?? [];
  return [
    (!check.of || ids.length > 0) &&
      deviceField(t("Devices"), ids, set, { fits, isNeeded: !check.of }),
    check.of && selectionFields(check.of, fits, () => fitTheTest(check, context)),
    (check.of || ids.length > 0) && testFields(check, context),
  ];
}

function edgeFields(condition, key, label, timeLabel) {
  const notes = notesOn(condition);
  const isSun = SUN.some(([it]) => it === condition[key]);
  notes[key] ??= isSun ? condition[key] : condition[key] ? "at" : "";
  const set = (sort) => {
    notes[key] = sort;
    put(condition, key, sort === "at" ? null : sort);
  };
  return line(
    pick(label, [["", t("Any time")], ["at", t("A time")], ...SUN], notes[key], set),
    notes[key] === "at" && time(condition, key, timeLabel),
  );
}

function hourFields(condition) {
  const { after, before } = notesOn(condition);
  return [
    edgeFields(condition, "after", t("After"), t("After time")),
    edgeFields(condition, "before", t("Before"), t("Before time")),
    days(condition, t("Only on")),
    flag(condition, "negated", t("The opposite: at all other times")),
    !(after || before || condition.after || condition.before || condition.days?.length) &&
      missing(t("It needs hours or days.")),
  ];
}

function sharedSorts(context) {
  const { isATrigger } = context;
  const ways = isATrigger ? either(t("Starts"), t("Ends")) : either(t("Is on"), t("Is off"));
  return {
    devices: { title: t("A device"), make: () => ({}), fields: (it) => deviceFields(it, context) },
    of: {
      title: t("Devices of a kind"),
      make: () => ({ of: {}, key: "state", to: ["on"] }),
      fields: (it) => deviceFields(it, context),
    },
    people: {
      title: t("People"),
      make: () => ({ of: { people: true }, to: ["on"], ...(!isATrigger && { match: "any" }) }),
      fields: (it) =>
        line(
          combination(it, t("Who"), isATrigger ? COMINGS : PRESENCES),
          isATrigger && heldField(it),
        ),
    },
    mode: {
      title: t("A mode"),
      make: () => ({ mode: "away" }),
      fields: (it) => [
        line(
          choice(it, "mode", t("Mode"), worded(state.agenda.modes, "mode", it.mode)),
          combination(it, t("Whether it"), ways),
        ),
        isATrigger && more(it, ["for_s"], heldField(it)),
      ],
    },
  };
}

function sortOf(check) {
  if (check.of?.people && !check.devices?.length && `${check.to}` === "on") return "people";
  if (check.of) return "of";
  const sort = ["devices", "any_of", "mode"].find((key) => check[key]?.length);
  if (check.when) return "when";
  return sort ?? (check.dark == null ? "hours" : "dark");
}

export function triggerList(owner, key, choices, about) {
  const sorts = {
    ...sharedSorts({ choices, isATrigger: true }),
    when: {
      title: t("A time"),
      make: () => ({ when: {} }),
      fields: (it) => whenFields(it.when, { isATrigger: true }),
    },
  };
  return itemList(owner, key, { noun: "trigger", sorts, sortOf, ...about });
}

export function conditionList(owner, key, choices, about) {
  const setDark = (it, sort) => Object.assign(it, { dark: sort === "dark", negated: false });
  const sorts = {
    ...sharedSorts({ choices, isATrigger: false }),
    hours: { title: t("Hours and days"), make: () => ({}), fields: hourFields },
    dark: {
      title: t("Dark or light"),
      make: () => ({ dark: true }),
      fields(it) {
        const now = it.dark === Boolean(it.negated) ? "light" : "dark";
        return pick(
          t("Outside it is"),
          [
            ["dark", t("Dark")],
            ["light", t("Light#outside")],
          ],
          now,
          (sort) => setDark(it, sort),
        );
      },
    },
  };
  if (key !== "any_of")
    sorts.any_of = {
      title: t("One of several"),
      make: () => ({ any_of: [] }),
      fields: (it) =>
        conditionList(it, "any_of", choices, { title: t("One holds"), isNeeded: true }),
    };
  return itemList(owner, key, { noun: "condition", sorts, sortOf, ...about });
}
