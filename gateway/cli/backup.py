"""`hearth backup` and `hearth restore`. A backup is a ZIP file, which holds secrets."""

import argparse
import contextlib
import os
import shutil
import socket
import sqlite3
import tempfile
import zipfile
import zlib
from pathlib import Path
from urllib.parse import urlsplit

from gateway.config import Config, config_file, load_config
from gateway.errors import HearthError
from gateway.store.database import DATABASE_FILE, Database
from gateway.store.files import BUSY_TIMEOUT_S, open_sound, set_aside, write_copy
from gateway.store.history import HISTORY_FILE
from gateway.store.identity import TOKEN_FILE
from gateway.store.recovery import GOOD_COPY

CONFIG = "hearth.yaml"
CUSTOM = "custom"
BESIDE = (TOKEN_FILE, "https.pem")
LARGEST = 1 << 30


def write(args: argparse.Namespace) -> int:
    config = load_config(args.config)
    file = config_file(args.config)
    if not os.access(config.data_dir / DATABASE_FILE, os.R_OK):
        raise HearthError(f"cannot read {config.data_dir / DATABASE_FILE}; use sudo, or --config")
    with tempfile.TemporaryDirectory(dir=args.file.parent) as name:
        copy = Path(name, DATABASE_FILE)
        packed = Path(name, "backup")
        try:
            with contextlib.closing(open_sound(config.data_dir / DATABASE_FILE)) as database:
                write_copy(database, copy)
        except sqlite3.Error as error:
            raise HearthError(f"cannot copy the database: {error}") from error
        files = {DATABASE_FILE: copy, CONFIG: file} | {it: config.data_dir / it for it in BESIDE}
        files[HISTORY_FILE] = _copy_of_the_history(config.data_dir / HISTORY_FILE, Path(name))
        files |= {f"{CUSTOM}{path.resolve()}": path for path in config.custom_files}
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            for inside, path in files.items():
                if path and path.is_file():
                    archive.write(path, inside)
        packed.chmod(0o600)
        packed.replace(args.file)
    print(f"Wrote {args.file}. It holds your token and passwords, so keep it safe.")
    return 0


def _copy_of_the_history(history: Path, folder: Path) -> Path | None:
    """A history that cannot be read must not cost the backup of everything else."""
    if not history.exists():
        return None
    try:
        with contextlib.closing(sqlite3.connect(history, timeout=BUSY_TIMEOUT_S)) as database:
            write_copy(database, folder / HISTORY_FILE)
    except sqlite3.Error as error:
        print(f"The history is left out, since it cannot be copied: {error}")
        return None
    return folder / HISTORY_FILE


def restore(args: argparse.Namespace) -> int:
    config = load_config(args.config)
    file = config_file(args.config)
    _check_stopped(config)
    config.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    folder = Path(tempfile.mkdtemp(prefix="restored-", dir=config.data_dir))
    try:
        _unpack(args.file, folder)
    except BaseException:
        shutil.rmtree(folder)
        raise
    earlier = set_aside(config.data_dir / DATABASE_FILE, "before-restore-")
    owner = config.data_dir.stat()
    for name in (GOOD_COPY, *BESIDE):
        if (config.data_dir / name).exists() and (name == GOOD_COPY or (folder / name).exists()):
            (config.data_dir / name).rename(earlier / name)
    if (folder / HISTORY_FILE).exists():
        for part in list(config.data_dir.glob(f"{HISTORY_FILE}*")):
            part.rename(earlier / part.name)
    for name in (DATABASE_FILE, HISTORY_FILE, *BESIDE):
        if (folder / name).exists():
            (folder / name).chmod(0o600)
            restored = (folder / name).rename(config.data_dir / name)
            os.chown(restored, owner.st_uid, owner.st_gid)
    if args.with_config and file and (folder / CONFIG).exists():
        shutil.copyfile(file, earlier / CONFIG)
        shutil.copyfile(folder / CONFIG, file)
    print(f"Restored. What it replaced is in {earlier}.")
    print(f"The backup's configuration and custom devices are in {folder}.")
    return 0


def _check_stopped(config: Config) -> None:
    address = urlsplit(config.http.url)
    with (
        contextlib.suppress(OSError),
        socket.create_connection((address.hostname, config.http.port), 2),
    ):
        raise HearthError("the gateway is running; stop it first: sudo systemctl stop hearth")


def _unpack(backup: Path, folder: Path) -> None:
    try:
        with zipfile.ZipFile(backup) as archive:
            archive.getinfo(DATABASE_FILE)  # Raises `KeyError` if the database is missing.
            if sum(it.file_size for it in archive.infolist()) > LARGEST:
                raise HearthError(f"{backup} unpacks to over {LARGEST} bytes")
            archive.extractall(folder)
    except (zipfile.BadZipFile, zlib.error, KeyError) as error:
        raise HearthError(f"{backup} is no whole backup of Hearth; nothing was changed") from error
    open_sound(folder / DATABASE_FILE).close()
    Database(folder / DATABASE_FILE).close()
