// Compresses slices of standard input with various settings, and streams them
// back through a small buffer.

#include "bench.h"

#include <zlib.h>

enum { SliceSize = 96 * 1024, PackedCapacity = 2 * SliceSize, Chunk = 4096 };

typedef struct Settings {
  int Level, Strategy, WindowBits;
} Settings;

// Window bits also choose the wrapper: 15 is zlib, 31 is gzip, -15 is none.
static const Settings AllSettings[] = {
    {1, Z_DEFAULT_STRATEGY, 15}, {6, Z_DEFAULT_STRATEGY, 31}, {3, Z_FIXED, -15},
    {9, Z_DEFAULT_STRATEGY, 15}, {4, Z_FILTERED, 31},         {6, Z_RLE, 15},
    {6, Z_HUFFMAN_ONLY, -15},    {0, Z_DEFAULT_STRATEGY, 31}};

static uInt pack(Bytef *Slice, Settings How, Bytef *Packed) {
  z_stream Stream = {
      .next_in = Slice, .next_out = Packed, .avail_out = PackedCapacity};
  require(deflateInit2(&Stream, How.Level, Z_DEFLATED, How.WindowBits, 8,
                       How.Strategy) == Z_OK,
          "cannot start deflating");
  for (int Left = SliceSize; Left > 0; Left -= Chunk) {
    Stream.avail_in = Chunk;
    require(deflate(&Stream, Z_NO_FLUSH) == Z_OK, "cannot deflate");
  }
  require(deflate(&Stream, Z_FINISH) == Z_STREAM_END, "cannot finish");
  deflateEnd(&Stream);
  return PackedCapacity - Stream.avail_out;
}

static void verify(Bytef *Packed, uInt Size, Settings How, const Bytef *Slice) {
  z_stream Stream = {.next_in = Packed, .avail_in = Size};
  require(inflateInit2(&Stream, How.WindowBits) == Z_OK,
          "cannot start inflating");
  for (int Status = Z_OK; Status != Z_STREAM_END;) {
    Bytef Plain[Chunk];
    const Bytef *Expected = Slice + Stream.total_out;
    Stream.next_out = Plain;
    Stream.avail_out = Chunk;
    Status = inflate(&Stream, Z_NO_FLUSH);
    require(Status >= Z_OK, "cannot inflate");
    require(memcmp(Plain, Expected, Chunk - Stream.avail_out) == 0,
            "the round trip changed the data");
  }
  require(Stream.total_out == SliceSize, "the round trip lost data");
  inflateEnd(&Stream);
}

int main(int Argc, char **Argv) {
  Arguments Args = parseArguments(Argc, Argv);
  Buffer Input = readInput();
  require(Input.Size > SliceSize, "the input is too short");
  Bytef *Packed = newBlock(PackedCapacity);
  Checksum Sum = {0};
  for (int Round = 0; Round < Args.Rounds; ++Round) {
    Settings How = AllSettings[Round % COUNT_OF(AllSettings)];
    Bytef *Slice =
        (Bytef *)Input.Data + randomBelow(&Args.Rng, Input.Size - SliceSize);
    uInt Size = pack(Slice, How, Packed);
    verify(Packed, Size, How, Slice);
    addBytes(&Sum, Packed, Size);
  }
  free(Packed);
  free(Input.Data);
  printChecksum(&Sum);
  return 0;
}
