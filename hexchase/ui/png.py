"""PNG files to print. pygame's own cannot state their scale, and take seconds to compress."""

import struct
import zlib

import numpy as np
import pygame
from pygame import Surface

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_METRES_TO_AN_INCH = 0.0254
_LEFT_DIFFERENCE = b"\x01"


def encode(picture: Surface, dots_to_an_inch: int) -> bytes:
    packer, packed = zlib.compressobj(strategy=zlib.Z_RLE), []
    for y in range(picture.height):
        row = pygame.image.tobytes(picture.subsurface(0, y, picture.width, 1), "RGB")
        levels = np.frombuffer(bytes(3) + row, np.uint8)
        packed.append(packer.compress(_LEFT_DIFFERENCE + (levels[3:] - levels[:-3]).tobytes()))
    dots_to_a_metre = round(dots_to_an_inch / _METRES_TO_AN_INCH)
    chunks = {
        b"IHDR": struct.pack(">II5B", *picture.size, 8, 2, 0, 0, 0),  # 8-bit RGB
        b"pHYs": struct.pack(">IIB", dots_to_a_metre, dots_to_a_metre, 1),
        b"IDAT": b"".join([*packed, packer.flush()]),
        b"IEND": b"",
    }
    parts = [_SIGNATURE]
    for name, body in chunks.items():
        parts += [len(body).to_bytes(4), name, body, zlib.crc32(body, zlib.crc32(name)).to_bytes(4)]
    return b"".join(parts)
