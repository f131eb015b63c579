"""A hosted game's certificate and its seats' keys. They outlive the host, and are in no save."""

import secrets
import ssl
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from pydantic import BaseModel

from hexchase.game.players import Seat
from hexchase.game.storage import write_atomically
from hexchase.net.addresses import DEFAULT_PORT, EVERY_ADDRESS
from hexchase.net.errors import NetworkError
from hexchase.net.invitation import fingerprint_of
from hexchase.scenario.folders import explain, user_folder


class Stored(BaseModel):
    format: Literal[1] = 1
    listen: str = EVERY_ADDRESS
    port: int = DEFAULT_PORT
    address: str | None = None
    """What invitations name, if that is none of this computer's own addresses."""
    hints: bool = False
    seats: dict[str, Seat] = {}
    """By their keys."""


def stored_for(hosting_id: str | None) -> Stored:
    """How a game was last hosted, or else the defaults."""
    with suppress(NetworkError):
        return Keyring(hosting_id).stored if hosting_id else Stored()
    return Stored()


class Keyring:
    """Raises NetworkError if its files cannot be read or written."""

    def __init__(self, hosting_id: str) -> None:
        self._path = user_folder() / "hosting" / f"{hosting_id}.json"
        self._pem = self._path.with_suffix(".pem")
        try:
            content = self._path.read_bytes() if self._path.exists() else b"{}"
            self.stored = Stored.model_validate_json(content)
            if not self._pem.exists():
                self._write(self._pem, _new_certificate())
            certificate = x509.load_pem_x509_certificate(self._pem.read_bytes())
            self.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            self.tls.minimum_version = ssl.TLSVersion.TLSv1_3
            self.tls.num_tickets = 0  # Each visit checks the certificate afresh, so none resumes.
            self.tls.load_cert_chain(self._pem)
        except (OSError, ValueError):
            raise NetworkError(
                f"This game's invitations cannot be read. Delete {self._path} and "
                f"{self._pem.name} beside it, and host again to make new ones."
            ) from None
        self.fingerprint = fingerprint_of(certificate.public_bytes(serialization.Encoding.DER))

    def key_for(self, seat: Seat) -> str:
        if seat not in self.stored.seats.values():
            self.change(seats=self.stored.seats | {secrets.token_hex(16): seat})
        return next(key for key, held in self.stored.seats.items() if held == seat)

    def seat_for(self, key: str) -> Seat | None:
        seats = self.stored.seats.items()
        return next((seat for known, seat in seats if secrets.compare_digest(known, key)), None)

    def withdraw(self, seat: Seat) -> None:
        self.change(seats={key: held for key, held in self.stored.seats.items() if held != seat})

    def change(self, **values: object) -> None:
        changed = self.stored.model_copy(update=values)
        self._write(self._path, changed.model_dump_json().encode())
        self.stored = changed

    def _write(self, path: Path, content: bytes) -> None:
        try:
            user_folder().mkdir(parents=True, exist_ok=True)
            path.parent.mkdir(mode=0o700, exist_ok=True)
            write_atomically(path, content)
            path.chmod(0o600)
        except OSError as error:
            raise NetworkError(f"Invitations cannot be kept in {path}: {explain(error)}.") from None


def _new_certificate() -> bytes:
    """Guests know it by its fingerprint alone, so its name and dates say nothing."""
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "hexchase")])
    dates = datetime(2000, 1, 1, tzinfo=UTC), datetime(9999, 1, 1, tzinfo=UTC)
    builder = x509.CertificateBuilder(
        name, name, key.public_key(), x509.random_serial_number(), *dates
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    return builder.sign(key, hashes.SHA256()).public_bytes(pem) + private
