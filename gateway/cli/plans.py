"""`hearth plans`: lists, exports and imports rules, routines and schedules."""

import argparse
import json
import secrets
from typing import Any

from gateway import limits
from gateway.config import Config, load_config
from gateway.errors import HearthError

from .output import print_table, printable
from .plan_files import WrittenPlan, as_yaml, lasting_plans, plans_in
from .remote import request


def run(args: argparse.Namespace) -> int:
    config = load_config(args.config)
    if args.source:
        return _import(args, config)
    agenda = request(config, "/api/agenda")
    plans = lasting_plans(agenda)
    if args.export:
        print(as_yaml(agenda), end="")
    elif args.json:
        print(json.dumps(plans))
    elif any(plans.values()):
        rows = [
            (section.removesuffix("s"), row["id"], _in_words(row))
            for section, its_rows in plans.items()
            for row in its_rows
        ]
        print_table([("KIND", "ID", "WHAT"), *rows])
    else:
        print('No plans yet. Say one, such as "when the back door opens, turn on the porch light".')
    return 0


def _in_words(row: dict[str, Any]) -> str:
    steps = f": {', '.join(it['title'] for it in row['steps'])}" if "phrase" in row else ""
    return f"{row['title']}{steps}" + (f" (broken: {row['broken']})" if row["broken"] else "")


def _import(args: argparse.Namespace, config: Config) -> int:
    """Nothing is stored unless the whole file is well formed. Then each plan stands alone."""
    with args.source.open("rb") as file:
        content = file.read(limits.PLAN_FILE_BYTES + 1)
    try:
        if len(content) > limits.PLAN_FILE_BYTES:
            raise HearthError(f"over the limit of {limits.PLAN_FILE_BYTES} bytes")
        plans = plans_in(content)
    except HearthError as error:
        raise HearthError(printable(f"{args.source}: {error}")) from None
    stored = lasting_plans(request(config, "/api/agenda"))
    failures = 0
    for plan in plans:
        try:
            said = _store(plan, _id_to_replace(plan, stored), config, confirms=args.yes)
        except HearthError as error:
            failures += 1
            said = f"left out: {error}"
        print(printable(f"{plan.place}: {said}"))
    print(f"{len(plans) - failures} of {len(plans)} plans are stored.")
    return int(failures > 0)


def _id_to_replace(plan: WrittenPlan, stored: dict[str, list[dict[str, Any]]]) -> str | None:
    """Its id, if the gateway has such a plan. One from another gateway is stored as new."""
    known = {row["id"] for row in stored["rules" if plan.tool == "add_rule" else "schedules"]}
    plan_id = plan.arguments.get("id")
    return str(plan_id) if plan_id in known else None


def _store(plan: WrittenPlan, plan_id: str | None, config: Config, *, confirms: bool) -> str:
    """Return the gateway's words for the stored plan. Raises `HearthError`."""
    arguments = {key: value for key, value in plan.arguments.items() if key != "id"}
    answer = _call(
        plan.tool, arguments | ({"id": plan_id} if plan_id else {}), config, confirms=confirms
    )
    if stored_id := answer["calls"][0].get("id"):
        stored = lasting_plans(request(config, "/api/agenda"))
        row = next(
            (it for it in stored["rules"] + stored["schedules"] if it["id"] == stored_id), None
        )
        if row and row["paused"] != plan.paused:
            tool = "pause_plan" if plan.paused else "resume_plan"
            _call(tool, {"id": stored_id}, config, confirms=confirms)
        for twin in _twins_of(row, stored["schedules"]) if row else ():
            _call("cancel", {"id": twin["id"]}, config, confirms=confirms)
    return str(answer["speech"])


def _twins_of(row: dict[str, Any], schedules: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """The schedules that a second import would double. The gateway finds a rule's twin itself."""
    keys = ("when", "conditions", "steps")
    alike = [it for it in schedules if all(it[key] == row.get(key) for key in keys)]
    return [it for it in alike if it["id"] != row["id"]]


def _call(
    tool: str, arguments: dict[str, Any], config: Config, *, confirms: bool
) -> dict[str, Any]:
    speaker = {"conversation_id": f"import-{secrets.token_hex(6)}"}
    body = json.dumps(speaker | {"arguments": arguments}).encode()
    answer = request(config, f"/api/tools/{tool}", body)
    if answer["status"] == "needs_confirmation":
        if answer["wants_pin"] or not confirms:
            advice = "Save it on the page." if answer["wants_pin"] else "Confirm with --yes."
            raise HearthError(f"{answer['speech']} {advice}")
        answer = request(config, "/api/ask", json.dumps(speaker | {"text": "yes"}).encode())
    if answer["status"] != "done":
        raise HearthError(answer["speech"])
    return answer
