// What every driver needs: its arguments, its input, random numbers and a
// checksum. Valid C and C++.
//
// A driver draws at most one random number per expression, unless the language
// orders them: gcc and clang evaluate call arguments in opposite directions.

#ifndef INLAY_BENCH_H
#define INLAY_BENCH_H

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef BENCH_FIRMWARE
#include <unistd.h>
#endif

#define COUNT_OF(Array) (sizeof(Array) / sizeof((Array)[0]))

static inline void require(bool Condition, const char *Failure) {
  if (!Condition) {
    fprintf(stderr, "%s\n", Failure);
    exit(1);
  }
}

static inline void *resizeBlock(void *Block, size_t Size) {
  void *Resized = realloc(Block, Size);
  require(Resized != NULL, "out of memory");
  return Resized;
}

static inline void *newBlock(size_t Size) { return resizeBlock(NULL, Size); }

typedef struct Random {
  uint64_t State;
} Random;

/// Knuth's 64-bit linear congruential generator, which is cheap enough not to
/// show in the measurements. Only its upper half is random enough to use.
static inline uint32_t randomBits(Random *Rng) {
  Rng->State = Rng->State * 6364136223846793005U + 1442695040888963407U;
  return (uint32_t)(Rng->State >> 32);
}

static inline int randomBelow(Random *Rng, size_t Limit) {
  return (int)(((uint64_t)randomBits(Rng) * Limit) >> 32);
}

/// A multiple of 1/1024 in [-1, 1), so that sums of a few are exact.
static inline double randomUnit(Random *Rng) {
  return (randomBelow(Rng, 2048) - 1024) / 1024.0;
}

static inline const char *randomWord(Random *Rng) {
  static const char *const Words[] = {
      "amber",  "basalt",  "cedar", "delta",   "ember",  "fjord", "granite",
      "harbor", "isthmus", "jade",  "kestrel", "lagoon", "maple", "nectar",
      "onyx",   "pebble",  "quay",  "river",   "slate",  "tide",  "umber",
      "valley", "willow",  "xenon", "yew",     "zephyr"};
  return Words[randomBelow(Rng, COUNT_OF(Words))];
}

typedef struct Checksum {
  uint64_t State;
} Checksum;

static inline void addNumber(Checksum *Sum, uint64_t Number) {
  uint64_t Mixed = (Sum->State + Number + 1) * 0x9e3779b97f4a7c15U;
  Sum->State = Mixed ^ (Mixed >> 29);
}

static inline void addBytes(Checksum *Sum, const void *Data, size_t Size) {
  const unsigned char *Next = (const unsigned char *)Data;
  uint64_t Word = 0;
  addNumber(Sum, Size);
  for (; Size >= sizeof Word; Size -= sizeof Word, Next += sizeof Word) {
    memcpy(&Word, Next, sizeof Word);
    addNumber(Sum, Word);
  }
  for (; Size > 0; --Size)
    Word = Word << 8 | *Next++;
  addNumber(Sum, Word);
}

static inline void printChecksum(const Checksum *Sum) {
#ifdef BENCH_FIRMWARE
  // The small printf has no 64-bit conversions.
  printf("%08lx%08lx\n", (unsigned long)(Sum->State >> 32),
         (unsigned long)(uint32_t)Sum->State);
#else
  printf("%016" PRIx64 "\n", Sum->State);
#endif
}

/// The command line of every driver: `program SEED ROUNDS`.
typedef struct Arguments {
  Random Rng;
  int Rounds;
} Arguments;

static inline Arguments parseArguments(int Argc, char **Argv) {
  require(Argc == 3, "usage: program SEED ROUNDS");
  Arguments Args = {{strtoull(Argv[1], NULL, 10)},
                    (int)strtol(Argv[2], NULL, 10)};
  return Args;
}

typedef struct Buffer {
  char *Data;
  size_t Size;
} Buffer;

/// All of standard input, followed by a zero. The caller frees `Data`.
static inline Buffer readInput(void) {
  const size_t Chunk = 1 << 20;
  Buffer Input = {NULL, 0};
  size_t Read = 0;
  do {
    Input.Data = (char *)resizeBlock(Input.Data, Input.Size + Chunk + 1);
#ifdef BENCH_FIRMWARE
    // The small fread takes a byte at a time, which would show in the counts.
    Read = read(STDIN_FILENO, Input.Data + Input.Size, Chunk);
#else
    Read = fread(Input.Data + Input.Size, 1, Chunk, stdin);
#endif
    Input.Size += Read;
  } while (Read == Chunk);
  require(Input.Size > 0, "expected data on standard input");
  Input.Data[Input.Size] = 0;
  return Input;
}

#endif
