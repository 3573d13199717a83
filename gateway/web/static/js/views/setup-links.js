import { api } from "../api.js";
import { dialog } from "../dialog.js";
import { errorLine, field, form, h, select, show, svg } from "../dom.js";
import { textInput } from "../forms.js";
import { state } from "../state.js";
import { t } from "../texts.js";
import { inHomeTime } from "../time.js";

const ROLES = [
  ["control", t("Control only")],
  ["owner", t("Owner")],
];

function effectsOfRevoking(link) {
  const { jobs = [], routines = [], rules = [] } = state.agenda ?? {};
  const count = [...jobs, ...routines, ...rules].filter((it) => it.link === link.id).length;
  return [
    h(
      "p",
      count
        ? t(
            "This signs it out and ends its plans: timers, schedules, routines and rules. It has {count}.",
            { count },
          )
        : t(
            "This signs it out and ends its plans: timers, schedules, routines and rules. It has none.",
          ),
    ),
    h("p.soft", t("Only a re-lock or a shut-off that it has promised still runs.")),
  ];
}

function qrCode(rows) {
  const squares = rows.flatMap((row, y) =>
    [...row].map((it, x) => (it === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  // A scanner needs four light squares around it.
  const viewBox = `-4 -4 ${rows.length + 8} ${rows.length + 8}`;
  return svg(
    "svg",
    { class: "qr", viewBox, role: "img", "aria-label": t("The link as a QR code") },
    svg("path", { d: squares.join("") }),
  );
}

export function linksSection() {
  const [list, made, error] = [h("ul.lines"), h(".stack.message"), errorLine()];
  const [name, role] = [
    textInput("", { required: true, placeholder: t("Hall tablet") }),
    select({}, ROLES),
  ];

  function draw({ links }) {
    const revoke = (link) =>
      dialog(
        t("Revoke {name}?", { name: link.name }),
        t("Revoke"),
        effectsOfRevoking(link),
        async () => draw(await api(`links/${link.id}`, undefined, "DELETE")),
      );
    const line = (link) =>
      h(
        "li.row",
        h(
          ".grow",
          h("p", link.name),
          h(
            "p.soft",
            `${new Map(ROLES).get(link.role)} · ${inHomeTime(link.created, { dateStyle: "medium" })}`,
          ),
        ),
        h(
          "button",
          { "aria-label": t("Revoke {name}", { name: link.name }), onclick: () => revoke(link) },
          t("Revoke"),
        ),
      );
    show(list, links.map(line));
  }

  async function create() {
    const typed = name.value;
    const link = await api("links", { name: typed, role: role.value, origin: location.origin });
    const address = h("input", {
      readonly: true,
      value: `${location.origin}/#token=${link.token}`,
    });
    show(
      made,
      field(t("Scan or copy this link now; it is shown only once"), address),
      qrCode(link.qr),
    );
    made.scrollIntoView({ block: "center" });
    if (name.value === typed) {
      name.value = "";
      address.select();
    }
    draw(await api("links"));
  }

  error.attempt(async () => draw(await api("links")));
  return {
    title: t("Links"),
    about: t("A link signs a browser in. One for control only shows no set-up and no activity."),
    body: [
      form(
        ".row.wrap.fields",
        () => error.attempt(create),
        field(t("Who it is for"), name),
        field(t("May do"), role),
        h("button.primary", t("Make link")),
      ),
      made,
      error,
      list,
    ],
  };
}
