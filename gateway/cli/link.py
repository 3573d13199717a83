"""`hearth link`."""

import argparse
import json
from urllib.parse import quote

import segno

from gateway.config import load_config
from gateway.runtime.network import local_address

from .output import print_table
from .remote import request

LOOPBACK = ("127.0.0.1", "::1", "localhost")


def run(args: argparse.Namespace) -> int:
    config = load_config(args.config)
    if args.revoke:
        request(config, f"/api/links/{quote(args.revoke, safe='')}", method="DELETE")
        print("Revoked. Its plans have ended; only a re-lock that it has promised still runs.")
    elif args.list:
        links = request(config, "/api/links")["links"]
        print_table(
            [
                ("ID", "ROLE", "MADE", "NAME"),
                *((it["id"], it["role"], it["created"][:10], it["name"]) for it in links),
            ]
        )
    else:
        wanted = {"name": args.name, "role": "control" if args.control else "owner"}
        link = request(config, "/api/links", json.dumps(wanted).encode())
        http = config.http
        host = local_address() if http.host in ("0.0.0.0", "::") else http.host  # noqa: S104
        url = f"{http.url_at(host, secure=http.encrypted)}/#token={link['token']}"
        segno.make(url, error="l").terminal(compact=True)
        print(url)
        print(f"Its role is {link['role']}. `hearth link --revoke {link['id']}` ends it.")
        if host in LOOPBACK:
            print("It opens on this machine only. For a phone, set http.host to 0.0.0.0.")
    return 0
