"""The `hearth` command. Each subcommand's module is imported only when it is used."""

import argparse
import importlib
import io
import logging
import os
import sys
from collections.abc import Callable, Sequence
from importlib.metadata import version
from pathlib import Path

from gateway.errors import HearthError
from gateway.runtime.systemd import JournalFormatter

Adder = Callable[..., argparse.Action]


def main(arguments: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    handler = logging.StreamHandler()
    plain = logging.Formatter("%(asctime)s %(levelname)s %(message)s", "%H:%M:%S")
    is_service = args.handler == "serve:run"
    handler.setFormatter(
        JournalFormatter() if is_service and "JOURNAL_STREAM" in os.environ else plain
    )
    logging.basicConfig(level=logging.INFO if is_service else logging.WARNING, handlers=[handler])
    module, _, function = args.handler.partition(":")
    try:
        run = getattr(importlib.import_module(f"gateway.cli.{module}"), function)
        return int(run(args))
    except (HearthError, OSError) as error:
        print(f"hearth: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


def _add_language(add: Adder) -> None:
    add("--language", choices=("en", "zh"), help="in place of the configured language.code")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="hearth", description="An offline voice gateway for an MQTT home."
    )
    parser.add_argument("--version", action="version", version=version("hearth-gateway"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(
        name: str,
        handler: str,
        about: str,
        *,
        json: bool = False,
        under: "argparse._SubParsersAction[argparse.ArgumentParser]" = commands,
    ) -> Adder:
        sub = under.add_parser(name, help=about, description=about)
        sub.set_defaults(handler=handler)
        sub.add_argument("--config", type=Path, metavar="FILE", help="the YAML configuration")
        if json:
            sub.add_argument("--json", action="store_true", help="print the result as JSON")
        return sub.add_argument

    add = command("run", "serve:run", "serve until stopped; SIGHUP reads the configuration again")
    add("--check", action="store_true", help="only check the configuration")
    add = command("doctor", "doctor:run", "check everything, and say how to mend it", json=True)
    add("--wait", type=float, metavar="SECONDS", help="only wait until the gateway is ready")
    add("--speed", action="store_true", help="only measure how fast the models run here")
    add("--forget-damaged", action="store_true", help="first remove stored rows that are damaged")
    add = command("backup", "backup:write", "put the configuration and the data into one file")
    add("file", type=Path, metavar="FILE")
    add = command("restore", "backup:restore", "take a backup in, while the gateway is stopped")
    add("file", type=Path, metavar="FILE")
    add("--with-config", action="store_true", help="also replace the configuration")
    add = command("demo", "demo:run", "try Hearth on a simulated home")
    add("--port", type=int, help="of the page (default: 8480, or a free one)")
    _add_language(add)

    ask = command("ask", "remote:ask", "say something to the running gateway", json=True)
    ask("text", nargs="+", metavar="TEXT")
    listen = command(
        "listen", "remote:listen", "play a recording to the running gateway", json=True
    )
    listen("file", type=Path, metavar="FILE", help="a WAV file of one utterance")
    for add in (ask, listen):
        add("--area", help="the room that you speak in")
        add("--conversation", default="cli", metavar="ID", help="default: %(default)s")
    add = command("devices", "remote:devices", "list the running gateway's devices", json=True)
    add("words", nargs="*", metavar="WORD", help="only those whose name or id has every word")
    add("--area", help="only those in this room")
    add("--kind", help="only those of this kind, such as light or sensor")
    add("--all", action="store_true", help="also settings, diagnostics and hidden devices")
    add(
        "--explain",
        metavar="NAME",
        help="its source, topics and last messages, or why it is missing",
    )

    add = command("plans", "plans:run", "list the rules, routines and schedules", json=True)
    add("--export", action="store_true", help="print them as YAML")
    add("--import", dest="source", type=Path, metavar="FILE", help="store those of such a file")
    add("--yes", action="store_true", help="confirm the risky steps of what is imported")

    add = command("link", "link:run", "print a link that signs a browser in, with its QR code")
    add("--control", action="store_true", help="for control only: no set-up, no activity")
    add("--name", default="Link", help="to tell it from the others")
    add("--list", action="store_true", help="list the links")
    add("--revoke", metavar="ID", help="end a link")

    command("mcp", "mcp:run", "offer the running gateway's tools by MCP over stdio")
    add = command(
        "replay", "learning:replay", "understand stored turns again, in a dry run", json=True
    )
    add("--last", type=int, metavar="N", help="only the latest turns")
    add = command("corrections", "learning:corrections", "list or export the corrections")
    add("--export", choices=("cases", "training"), help="print them as JSON lines")

    mic = command("mic", "sound:mic", "list microphones, and show a live level and transcript")
    mic("--seconds", type=float, default=float("inf"), help="end after this long")
    mic("--mute", action="store_true", help="have the running gateway stop listening")
    mic("--unmute", action="store_true", help="have it listen again")
    speaker = command("speaker", "sound:speaker", "list speakers, and say something through one")
    speaker("text", nargs="*", metavar="TEXT")
    speaker("--volume", type=float, metavar="PERCENT", help="set the running gateway's volume")
    for add in (mic, speaker):
        add("--device", metavar="NAME", help="an ALSA name (default: the configured one)")
        add("--list", action="store_true", help="only list the devices")

    models = commands.add_parser("models", help="get or check the models").add_subparsers(
        required=True, metavar="ACTION"
    )
    add = command("pull", "models:pull", "download, build and verify the models", under=models)
    add(
        "--adapter",
        type=Path,
        metavar="FILE",
        help="build the language model from your own adapter",
    )
    _add_language(add)
    add = command("import", "models:take_in", "copy models from a folder, offline", under=models)
    add("folder", type=Path, metavar="FOLDER", help="another models_dir, or a Vosk model")
    _add_language(add)
    add = command("add", "models:add_chat", "install a chat model, or list them", under=models)
    add("model", nargs="?", metavar="NAME|FILE", help="from the catalogue, or a GGUF file")
    command("remove", "models:remove_chat", "remove the chat model", under=models)
    _add_language(
        command("rollback", "models:roll_back", "go back to the last language model", under=models)
    )
    _add_language(
        command("list", "models:show", "show the installed models, and check them", under=models)
    )

    add = command(
        "bench", "bench:run", "score understanding in a dry run that touches no device", json=True
    )
    add(
        "cases",
        nargs="?",
        type=Path,
        metavar="FILE",
        help="your cases as JSON lines (default: ours)",
    )
    add(
        "--home",
        type=Path,
        metavar="FILE",
        help="a simulated home, instead of your broker's devices",
    )
    add("--no-grammar", action="store_true", help="let the model take every sentence")
    add("--save", type=Path, metavar="FILE", help="keep this run")
    add("--compare", type=Path, metavar="FILE", help="a kept run; exit 1 if a case got worse")
    return parser
