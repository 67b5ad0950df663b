"""The size of an executable, as the loader sees it."""

import struct
from dataclasses import dataclass
from pathlib import Path

from .errors import BenchError

_SHF_ALLOC = 2
_SHT_NOBITS = 8


@dataclass(frozen=True)
class _Format:
    file_header: struct.Struct  # e_shoff, e_shentsize, e_shnum
    section_header: struct.Struct  # sh_type, sh_flags, sh_size


_FORMATS = {
    b"\x7fELF\x01\x01": _Format(struct.Struct("<32xI10xHH"), struct.Struct("<4xII8xI")),
    b"\x7fELF\x02\x01": _Format(struct.Struct("<40xQ10xHH"), struct.Struct("<4xIQ16xQ")),
}


def loaded_bytes(executable: Path) -> int:
    """The total size of the allocated sections that have contents."""
    image = executable.read_bytes()
    if not (form := _FORMATS.get(image[:6])):
        raise BenchError(f"{executable} is not a little-endian ELF file")
    try:
        table, stride, count = form.file_header.unpack_from(image)
        sections = [
            form.section_header.unpack_from(image, table + i * stride) for i in range(count)
        ]
    except struct.error as error:
        raise BenchError(f"{executable} is truncated") from error
    return sum(size for kind, flags, size in sections if flags & _SHF_ALLOC and kind != _SHT_NOBITS)
