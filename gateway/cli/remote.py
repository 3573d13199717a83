"""`hearth ask`, `listen` and `devices`: clients of the running gateway."""

import argparse
import http.client
import json
from contextlib import closing
from typing import Any
from urllib.parse import urlencode

from gateway.config import Config, load_config
from gateway.errors import HearthError
from gateway.store.identity import TOKEN_FILE, read_secret

from .output import print_table, printable

TIMEOUT_S = 180


def ask(args: argparse.Namespace) -> int:
    body = json.dumps({"text": " ".join(args.text)} | _speaker(args)).encode()
    return _show(request(load_config(args.config), "/api/ask", body), args)


def listen(args: argparse.Namespace) -> int:
    path = f"/api/listen?{urlencode(_speaker(args))}"
    return _show(request(load_config(args.config), path, args.file.read_bytes()), args)


def devices(args: argparse.Namespace) -> int:
    config = load_config(args.config)
    if args.explain is not None:
        return _explain(request(config, f"/api/explain?{urlencode({'name': args.explain})}"), args)
    everything = request(config, "/api/devices")["devices"]
    found = [device for device in everything if _is_asked_for(device, args)]
    if args.json:
        print(json.dumps({"devices": found}))
    elif not everything:
        print("No devices yet. They appear once they announce themselves on the broker.")
    elif not found:
        print(f"None of the {len(everything)} devices matches.")
    else:
        _list(found, in_full=args.all or bool(args.words or args.kind))
        _advise(config, {device["id"]: device["name"] for device in found})
    return int(bool(everything) and not found)


def _is_asked_for(device: dict[str, Any], args: argparse.Namespace) -> bool:
    names = f"{device['name']} {device['id']}".casefold()
    pairs = ((args.area, device["area"] or ""), (args.kind, device["kind"]))
    fits = all(wanted is None or wanted.casefold() == its.casefold() for wanted, its in pairs)
    return fits and all(word.casefold() in names for word in args.words)


def _list(found: list[dict[str, Any]], *, in_full: bool) -> None:
    shown = [it for it in found if in_full or not (it["minor"] or it["hidden"])]
    rows = [(it["area"] or "-", it["name"], it["kind"], _state(it)) for it in shown]
    print_table([("AREA", "NAME", "KIND", "STATE"), *sorted(rows)])
    if left_out := len(found) - len(shown):
        print(f"Settings, diagnostics and hidden devices left out: {left_out}. --all lists them.")


def request(
    config: Config, path: str, body: bytes | None = None, method: str | None = None
) -> dict[str, Any]:
    url = config.http.url
    try:
        with closing(
            http.client.HTTPConnection(url.removeprefix("http://"), timeout=TIMEOUT_S)
        ) as link:
            link.connect()
            headers = {"Authorization": f"Bearer {token_of(config)}".encode()}
            link.request(method or ("GET" if body is None else "POST"), path, body, headers)
            document: dict[str, Any] = json.load(link.getresponse())
    except (OSError, ValueError, http.client.HTTPException) as error:
        advice = "start it with `hearth run`, or name its configuration with --config"
        raise HearthError(f"no gateway answers at {url} ({error}); {advice}") from error
    if "error" in document:
        wrong_token = document["error"]["code"] == "unauthorized"
        advice = "the gateway has another token; name its configuration with --config"
        raise HearthError(advice if wrong_token else document["error"]["message"])
    return document


def token_of(config: Config) -> str:
    if token := config.http.token:
        return token.get_secret_value()
    try:
        secret = read_secret(config.data_dir / TOKEN_FILE)
    except OSError as error:
        advice = "name the gateway's configuration with --config"
        raise HearthError(
            f"cannot read the token at {error.filename}: {error.strerror}; {advice}"
        ) from error
    if secret is None:
        advice = "restart the gateway, which then makes a new one"
        raise HearthError(f"the token at {config.data_dir / TOKEN_FILE} is damaged; {advice}")
    return secret


def _advise(config: Config, names: dict[str, str]) -> None:
    status = request(config, "/api/status")
    if low := [names[it] for it in status["low_batteries"] if it in names]:
        print(printable(f"Low batteries: {', '.join(low)}."))
    if unheard := [names[it] for it in status["unheard"] if it in names]:
        print(printable(f"Speech recognition lacks words for: {', '.join(unheard)}."))
        print(
            "Give each an alias in everyday words, on the page or under `devices:` in the config."
        )


def _explain(found: dict[str, Any], args: argparse.Namespace) -> int:
    lines = [f"Skipped {what}: {why}" for what, why in found["skipped"].items()]
    for device in found["devices"]:
        lines.append(
            f"{device['name']} ({device['id'] or device['kind']}), from {device['source']}"
        )
        lines += [f"  command: {topic}" for topic in device["commanded_at"]]
        for event, gesture in device.get("actions", {}).items():
            lines.append(f"  action: {event} ({gesture})" if gesture else f"  action: {event}")
        for heard in device["listens_to"]:
            last = f"{heard['at'][:19]}Z {heard['payload'][:300]}" if heard["at"] else "nothing yet"
            lines.append(f"  state:   {heard['topic']}  {last}")
        lines += [f"  note:    {note}" for note in device["notes"]]
    nothing = "Nothing of that name was announced. `--explain ''` shows what was skipped."
    if args.json:
        print(json.dumps(found))
    else:
        print("\n".join(map(printable, lines)) or nothing)
    return int(not lines)


def _speaker(args: argparse.Namespace) -> dict[str, str]:
    return {"conversation_id": args.conversation} | ({"area": args.area} if args.area else {})


def _show(answer: dict[str, Any], args: argparse.Namespace) -> int:
    if args.json:
        print(json.dumps(answer))
    else:
        heard = f"Heard: {answer['transcript']}\n" if "transcript" in answer else ""
        print(heard + printable(answer["speech"]))
    return int(answer["status"] in ("failed", "unsupported"))


def _state(device: dict[str, Any]) -> str:
    if not device["available"]:
        return "offline"
    known = {key: value for key, value in device["state"].items() if value is not None}
    old = ""
    if device["stale"] and device["age_s"]:
        old = f" (stale, {device['age_s'] // 60} min old)"
    if "value" in known:
        return f"{known['value']} {device['unit'] or ''}{old}"
    first = [known.pop("state")] if "state" in known else []
    return (", ".join([*first, *(f"{key} {value}" for key, value in known.items())]) or "-") + old
