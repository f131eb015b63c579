"""The one line that tells a guest where the host is, how to know it, and which seat is theirs."""

import re
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Self

from hexchase.net.errors import NetworkError

_IPV6, _NAME = (
    "[0-9a-f]{0,4}:[0-9a-f]{0,4}:[0-9a-f:.]{0,40}",
    r"[a-z0-9_-]{1,63}(?:\.[a-z0-9_-]{1,63}){0,9}",
)
_FORM = re.compile(
    rf"hexchase://(?:\[({_IPV6})\]|({_NAME})):([0-9]{{1,5}})/([0-9a-f]{{64}})/([0-9a-f]{{32}})"
)


@dataclass(frozen=True)
class Invitation:
    address: str
    port: int
    fingerprint: str
    key: str = field(repr=False)

    @classmethod
    def read(cls, text: str) -> Self:
        """It may come with the words round it, or broken over lines, as from an email."""
        found = _FORM.search("".join(text[:2000].lower().split()))
        if not (found and 0 < int(found[3]) < 2**16):
            raise NetworkError(
                "That is not a whole invitation. Copy all of it, from hexchase:// to the end."
            )
        return cls(found[1] or found[2], int(found[3]), found[4], found[5])

    @property
    def place(self) -> str:
        return (
            f"[{self.address}]:{self.port}"
            if ":" in self.address
            else f"{self.address}:{self.port}"
        )

    @property
    def text(self) -> str:
        return f"hexchase://{self.place}/{self.fingerprint}/{self.key}"


def fingerprint_of(certificate: bytes) -> str:
    """Of a certificate in DER form."""
    return sha256(certificate).hexdigest()


def is_address(text: str) -> bool:
    return re.fullmatch(f"{_IPV6}|{_NAME}", text) is not None
