"""The size of an executable, as the loader sees it."""

import struct
from pathlib import Path

from .errors import BenchError

_MAGIC_64_LITTLE = b"\x7fELF\x02\x01"
_SHF_ALLOC = 2
_SHT_NOBITS = 8
_FILE_HEADER = struct.Struct("<40xQ10xHH")  # e_shoff, e_shentsize, e_shnum
_SECTION_HEADER = struct.Struct("<4xIQ16xQ")  # sh_type, sh_flags, sh_size


def loaded_bytes(executable: Path) -> int:
    """The total size of the allocated sections that have contents."""
    image = executable.read_bytes()
    if not image.startswith(_MAGIC_64_LITTLE):
        raise BenchError(f"{executable} is not a 64-bit little-endian ELF file")
    try:
        table, stride, count = _FILE_HEADER.unpack_from(image)
        sections = [_SECTION_HEADER.unpack_from(image, table + i * stride) for i in range(count)]
    except struct.error as error:
        raise BenchError(f"{executable} is truncated") from error
    return sum(size for kind, flags, size in sections if flags & _SHF_ALLOC and kind != _SHT_NOBITS)
