"""`hearth run --check`: tries what the start would fail on, and changes nothing."""

from pathlib import Path

from gateway.config import Config, ConfigError
from gateway.models.store import ModelStore
from gateway.mqtt import connection
from gateway.mqtt.custom import custom_drivers
from gateway.web import certificate

from .output import printable


def report(config: Config, file: Path | None) -> None:
    """Say that all is well, and what was understood. Raises `HearthError` if it is not."""
    _check_folder("data_dir", config.data_dir)
    _check_folder("models_dir", ModelStore.of(config).folder)
    if config.mqtt.encrypted:
        connection.tls_context(config.mqtt)
    if config.http.cert_file:
        certificate.tls_context(config.http, config.data_dir)
    with_tls = ", with TLS" if config.mqtt.encrypted else ""
    lines = [
        f"{file}: OK, all is well." if file else "OK: there is no file, so the defaults hold.",
        f"Broker: {config.mqtt.host}, port {config.mqtt.effective_port}{with_tls}",
        f"Page: {config.http.url}",
        f"Data: {config.data_dir}",
    ]
    if config.custom_devices:
        lines.append(f"Custom devices: {len(list(custom_drivers(config)))}")
    lines += [f"Not read, since it is no .yaml or .yml file: {it}" for it in _unread(config)]
    print(*map(printable, lines), sep="\n")


def _check_folder(key: str, folder: Path) -> None:
    nearest = next(it for it in (folder, *folder.parents) if it.exists())
    if not nearest.is_dir():
        raise ConfigError(f"{key}: {nearest} is a file; name a folder")


def _unread(config: Config) -> list[Path]:
    """What else lies in the folders of custom devices, such as `pond.yaml.txt`."""
    read = {file.resolve() for file in config.custom_files}
    inside = (it for path in config.custom_devices if path.is_dir() for it in path.iterdir())
    return sorted(it for it in inside if not it.name.startswith(".") and it.resolve() not in read)
