// Paints pictures, encodes each in four formats, and decodes the files to
// every channel count.

#include "bench.h"

#include <stb/stb_image.h>
#include <stb/stb_image_write.h>

typedef enum Format { Png, Jpeg, Bmp, Tga, FormatCount } Format;

typedef struct Picture {
  int Width, Height, Channels;
  unsigned char *Pixels;
} Picture;

/// Gradients with flat and noisy tiles, so that every PNG filter wins a row.
static Picture paint(Random *Rng) {
  Picture Image;
  Image.Width = 128 + randomBelow(Rng, 64);
  Image.Height = 96 + randomBelow(Rng, 48);
  Image.Channels = 3 + randomBelow(Rng, 2);
  Image.Pixels = newBlock((size_t)Image.Width * Image.Height * Image.Channels);
  unsigned char *Next = Image.Pixels;
  for (int Y = 0; Y < Image.Height; ++Y)
    for (int X = 0; X < Image.Width; ++X) {
      int Tile = (X / 24 + Y / 16) % 3;
      int Noise = Tile == 0 ? randomBelow(Rng, 24) : 0;
      for (int Channel = 0; Channel < Image.Channels; ++Channel)
        *Next++ = Tile == 1 ? 60 * Channel : X * Channel + Y + Noise;
    }
  return Image;
}

static void append(void *Destination, void *Data, int Size) {
  Buffer *File = Destination;
  memcpy(File->Data + File->Size, Data, Size);
  File->Size += Size;
}

static int encode(const Picture *Image, Format Kind, int Quality,
                  Buffer *File) {
  int W = Image->Width, H = Image->Height, C = Image->Channels;
  File->Size = 0;
  switch (Kind) {
  case Png:
    return stbi_write_png_to_func(append, File, W, H, C, Image->Pixels, W * C);
  case Jpeg:
    return stbi_write_jpg_to_func(append, File, W, H, C, Image->Pixels,
                                  Quality);
  case Bmp:
    return stbi_write_bmp_to_func(append, File, W, H, C, Image->Pixels);
  default:
    return stbi_write_tga_to_func(append, File, W, H, C, Image->Pixels);
  }
}

static void decode(const Buffer *File, int Channels, Checksum *Sum) {
  int Width = 0, Height = 0;
  stbi_uc *Pixels =
      stbi_load_from_memory((const stbi_uc *)File->Data, (int)File->Size,
                            &Width, &Height, NULL, Channels);
  require(Pixels != NULL, "cannot decode");
  addBytes(Sum, Pixels, (size_t)Width * Height * Channels);
  stbi_image_free(Pixels);
}

int main(int Argc, char **Argv) {
  Arguments Args = parseArguments(Argc, Argv);
  Checksum Sum = {0};
  // Several times the largest picture, uncompressed.
  Buffer File = {newBlock(1 << 20), 0};
  for (int Round = 0; Round < Args.Rounds; ++Round) {
    Picture Image = paint(&Args.Rng);
    int Quality = 70 + randomBelow(&Args.Rng, 30);
    for (Format Kind = Png; Kind < FormatCount; ++Kind) {
      require(encode(&Image, Kind, Quality, &File), "cannot encode");
      for (int Channels = 1; Channels <= 4; ++Channels)
        decode(&File, Channels, &Sum);
    }
    free(Image.Pixels);
  }
  free(File.Data);
  printChecksum(&Sum);
  return 0;
}
