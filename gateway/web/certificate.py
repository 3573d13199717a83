"""The certificate for HTTPS, which browsers want before they grant the microphone."""

import socket
import ssl
import subprocess
from pathlib import Path

from gateway.config import ConfigError, Http

DAYS = 825  # The longest that Apple's browsers accept.
RENEW_WITHIN_S = 30 * 86_400


def tls_context(config: Http, data_dir: Path) -> ssl.SSLContext:
    """A TLS context with the user's certificate, or a self-signed one in the data folder."""
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        certificate = config.cert_file or _own_certificate(data_dir / "https.pem")
        context.load_cert_chain(
            certificate, config.key_file if config.cert_file else None, password=""
        )
    except (OSError, subprocess.SubprocessError) as error:
        advice = (
            "name unencrypted PEM files"
            if config.cert_file
            else "install openssl, or name your own"
        )
        raise ConfigError(f"http.cert_file, http.key_file: {error}; {advice}") from error
    return context


def _openssl(*arguments: object) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(
        ["openssl", *map(str, arguments)], capture_output=True, timeout=60, check=False
    )


def _is_whole(path: Path) -> bool:
    try:
        ssl.create_default_context(ssl.Purpose.CLIENT_AUTH).load_cert_chain(path, password="")
    except ssl.SSLError:
        return False
    return True


def _own_certificate(path: Path) -> Path:
    expires_soon = _openssl("x509", "-noout", "-checkend", RENEW_WITHIN_S, "-in", path).returncode
    if expires_soon or not _is_whole(path):
        host = socket.gethostname().partition(".")[0]
        made = _openssl(
            *("req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes"),
            *("-days", DAYS, "-subj", "/CN=Hearth", "-keyout", "-"),
            *("-addext", f"subjectAltName=DNS:{host}.local,DNS:{host},DNS:localhost,IP:127.0.0.1"),
        )
        made.check_returncode()
        path.touch(mode=0o600)
        path.write_bytes(made.stdout)
    return path
