// Counts the substrings of several lengths in generated DNA.

#include "bench.h"

#include <htslib/khash.h>

#define HASH_FRAGMENT(Key) ((khint_t)((Key) ^ (Key) >> 7))
KHASH_INIT(Counts, uint64_t, uint32_t, 1, HASH_FRAGMENT, kh_int64_hash_equal)

enum { SequenceLength = 60000 };

/// Two bits per nucleotide. As in a genome, much of it repeats earlier parts.
static void generate(uint8_t *Sequence, Random *Rng) {
  for (int Next = 0; Next < SequenceLength;) {
    bool Repeats = Next > 1000 && randomBelow(Rng, 3) > 0;
    int From = randomBelow(Rng, Next);
    int End = Next + 20 + randomBelow(Rng, 200);
    for (; Next < End && Next < SequenceLength; ++Next)
      Sequence[Next] = Repeats ? Sequence[From++] : randomBelow(Rng, 4);
  }
}

static khash_t(Counts) * countFragments(const uint8_t *Sequence, int Length) {
  khash_t(Counts) *Table = kh_init(Counts);
  uint64_t Mask = ((uint64_t)1 << 2 * Length) - 1, Key = 0;
  for (int Next = 0; Next < SequenceLength; ++Next) {
    Key = (Key << 2 | Sequence[Next]) & Mask;
    if (Next + 1 < Length)
      continue;
    int IsNew = 0;
    khiter_t Slot = kh_put(Counts, Table, Key, &IsNew);
    require(IsNew >= 0, "out of memory");
    kh_value(Table, Slot) = IsNew ? 1 : kh_value(Table, Slot) + 1;
  }
  return Table;
}

static void addFrequencies(const uint8_t *Sequence, int Length, Checksum *Sum) {
  khash_t(Counts) *Table = countFragments(Sequence, Length);
  for (khiter_t Slot = kh_begin(Table); Slot != kh_end(Table); ++Slot)
    if (kh_exist(Table, Slot))
      addNumber(Sum, kh_key(Table, Slot) << 32 | kh_value(Table, Slot));
  kh_destroy(Counts, Table);
}

static void addOccurrences(const uint8_t *Sequence, int Length, Random *Rng,
                           Checksum *Sum) {
  khash_t(Counts) *Table = countFragments(Sequence, Length);
  for (int Query = 0; Query < 1000; ++Query) {
    const uint8_t *Start = Sequence + randomBelow(Rng, SequenceLength - Length);
    uint64_t Reversed = 0;
    for (int Next = Length - 1; Next >= 0; --Next)
      Reversed = Reversed << 2 | Start[Next];
    khiter_t Slot = kh_get(Counts, Table, Reversed);
    addNumber(Sum, Slot == kh_end(Table) ? 0 : kh_value(Table, Slot));
  }
  addNumber(Sum, kh_size(Table));
  kh_destroy(Counts, Table);
}

int main(int Argc, char **Argv) {
  static const int Lengths[] = {3, 4, 6, 12, 18};
  static uint8_t Sequence[SequenceLength];
  Arguments Args = parseArguments(Argc, Argv);
  Checksum Sum = {0};
  for (int Round = 0; Round < Args.Rounds; ++Round) {
    generate(Sequence, &Args.Rng);
    addFrequencies(Sequence, 1, &Sum);
    addFrequencies(Sequence, 2, &Sum);
    for (size_t Index = 0; Index < COUNT_OF(Lengths); ++Index)
      addOccurrences(Sequence, Lengths[Index], &Args.Rng, &Sum);
  }
  printChecksum(&Sum);
  return 0;
}
