"""A picture of 256 colours as a PNG file. ISA-L packs it in half of the time that Pillow takes."""

import io
import struct

from isal import isal_zlib
from PIL import Image
from PIL.PngImagePlugin import putchunk

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _INDEXED = 8, 3


def encoded(picture: Image.Image) -> bytes:
    # Each row begins with its filter's number. A crop from outside gives it 0, for none.
    rows = picture.crop((-1, 0, *picture.size)).tobytes()
    file = io.BytesIO()
    file.write(_SIGNATURE)
    putchunk(file, b"IHDR", struct.pack(">IIBBxxx", *picture.size, _BITS, _INDEXED))
    putchunk(file, b"PLTE", bytes(picture.getpalette() or ()))
    putchunk(file, b"IDAT", isal_zlib.compress(rows, level=1))
    putchunk(file, b"IEND")
    return file.getvalue()
