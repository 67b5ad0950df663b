// Disassembles generated x86-64 and AArch64 code as objdump would, and decodes
// more of it.

#include "config.h"

#include "bench.h"

#include <dis-asm.h>
#include <opcode/aarch64.h>
#include <stdarg.h>

enum { CodeSize = 4096, LongestInstruction = 16 };

// The disassemblers need only these two functions from BFD, whose own versions
// would bring most of that library with them.
uint64_t bfd_get_bits(const void *Data, int Bits, bool IsBigEndian) {
  const bfd_byte *Bytes = Data;
  uint64_t Value = 0;
  for (int Count = Bits / 8, Next = 0; Next < Count; ++Next)
    Value = Value << 8 | Bytes[IsBigEndian ? Next : Count - 1 - Next];
  return Value;
}

// NOLINTNEXTLINE(bugprone-reserved-identifier): BFD chose the name.
void _bfd_error_handler(const char *Format, ...) { require(false, Format); }

/// Adds what printf would print without formatting it, which would move most
/// of the run into libc. Each conversion that the disassemblers use takes a
/// string, an int, a long or a long long.
static void addFormatted(Checksum *Sum, const char *Format, va_list Values) {
  for (; *Format; ++Format) {
    addNumber(Sum, *Format);
    if (*Format != '%')
      continue;
    int Longs = 0;
    for (++Format; *Format == 'l' || (*Format < 'a' && *Format != '%');
         ++Format) {
      Longs += *Format == 'l';
      if (*Format == '*')
        addNumber(Sum, va_arg(Values, int));
    }
    if (*Format == 's') {
      // A precision may cut the string short, but it is terminated anyway.
      for (const char *Text = va_arg(Values, const char *); *Text; ++Text)
        addNumber(Sum, *Text);
    } else if (sizeof(long) < sizeof(long long) && Longs == 2) {
      addNumber(Sum, va_arg(Values, long long));
    } else if (*Format != '%') {
      addNumber(Sum, Longs ? va_arg(Values, long) : va_arg(Values, int));
    }
  }
}

static int print(void *Sum, const char *Format, ...) {
  va_list Values;
  va_start(Values, Format);
  addFormatted(Sum, Format, Values);
  va_end(Values);
  return 0;
}

static int printStyled(void *Sum, enum disassembler_style Style,
                       const char *Format, ...) {
  va_list Values;
  va_start(Values, Format);
  addNumber(Sum, Style);
  addFormatted(Sum, Format, Values);
  va_end(Values);
  return 0;
}

/// Common prefixes and opcodes, each followed by random operand bytes.
static void generateX86(bfd_byte *Code, Random *Rng) {
  static const char *const Starts[] = {
      "\x48\x89", "\x48\x8b", "\x48\x8d", "\x48\x83",     "\x89",
      "\x8b",     "\xe8",     "\x0f\x84", "\x41\xff",     "\x0f\xb6",
      "\x66\x0f", "\xc5\xfd", "\xf2\x0f", "\xc4\xe2\x7d", "\x62\xf1\x7c\x48"};
  for (int Size = 0; Size < CodeSize;) {
    for (const char *Byte = Starts[randomBelow(Rng, COUNT_OF(Starts))]; *Byte;)
      Code[Size++] = *Byte++;
    for (int Left = 1 + randomBelow(Rng, 4); Left > 0; --Left)
      Code[Size++] = randomBits(Rng);
  }
}

/// Rows of the opcode table with random operand fields.
static void generateAArch64(bfd_byte *Code, Random *Rng) {
  size_t Rows = 0;
  while (aarch64_opcode_table[Rows].name)
    ++Rows;
  for (int Size = 0; Size < CodeSize; Size += 4) {
    const aarch64_opcode *Row = &aarch64_opcode_table[randomBelow(Rng, Rows)];
    uint32_t Word = Row->opcode | (randomBits(Rng) & ~Row->mask);
    for (int Byte = 0; Byte < 4; ++Byte)
      Code[Size + Byte] = Word >> (8 * Byte);
  }
}

static void disassemble(bfd_byte *Code, enum bfd_architecture Architecture,
                        unsigned long Machine, Checksum *Sum) {
  disassemble_info Info;
  init_disassemble_info(&Info, Sum, print, printStyled);
  Info.arch = Architecture;
  Info.mach = Machine;
  Info.endian = Info.endian_code = BFD_ENDIAN_LITTLE;
  Info.buffer = Code;
  Info.buffer_length = CodeSize + LongestInstruction;
  disassemble_init_for_target(&Info);
  disassembler_ftype Decode = disassembler(Architecture, false, Machine, NULL);
  for (bfd_vma Address = 0; Address < CodeSize;) {
    int Size = Decode(Address, &Info);
    Address += Size > 0 ? Size : 1;
  }
  disassemble_free_target(&Info);
}

/// Decodes without printing, as a debugger does when it analyses a function.
static void scanAArch64(const bfd_byte *Code, Checksum *Sum) {
  for (int Address = 0; Address < CodeSize; Address += 4) {
    aarch64_inst Decoded;
    aarch64_operand_error Error = {0};
    aarch64_insn Word = bfd_get_bits(Code + Address, 32, false);
    if (aarch64_decode_insn(Word, &Decoded, false, &Error) == ERR_OK)
      addNumber(Sum, Decoded.opcode->opcode + Decoded.operands[0].type);
  }
}

int main(int Argc, char **Argv) {
  static bfd_byte Code[CodeSize + LongestInstruction];
  Arguments Args = parseArguments(Argc, Argv);
  Checksum Sum = {0};
  for (int Round = 0; Round < Args.Rounds; ++Round) {
    generateX86(Code, &Args.Rng);
    disassemble(Code, bfd_arch_i386,
                Round % 2 ? bfd_mach_x86_64_intel_syntax : bfd_mach_x86_64,
                &Sum);
    generateAArch64(Code, &Args.Rng);
    disassemble(Code, bfd_arch_aarch64, bfd_mach_aarch64, &Sum);
    for (int Block = 0; Block < 12; ++Block) {
      generateAArch64(Code, &Args.Rng);
      scanAArch64(Code, &Sum);
    }
  }
  printChecksum(&Sum);
  return 0;
}
