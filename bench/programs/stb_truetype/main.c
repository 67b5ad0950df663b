// Sets text in the font on standard input, packs glyph atlases and renders
// distance fields.

#include "bench.h"

#include <stb/stb_truetype.h>

enum { AtlasSide = 512, AtlasGlyphs = 95 };

static void typeset(const stbtt_fontinfo *Font, Random *Rng, Checksum *Sum) {
  float Scale =
      stbtt_ScaleForPixelHeight(Font, (float)(12 + randomBelow(Rng, 36)));
  float Pen = 0;
  for (const char *Letter = randomWord(Rng); *Letter; ++Letter) {
    int Width = 0, Height = 0, Advance = 0;
    float Shift = Pen - (float)(int)Pen;
    unsigned char *Bitmap = stbtt_GetCodepointBitmapSubpixel(
        Font, Scale, Scale, Shift, 0, *Letter, &Width, &Height, NULL, NULL);
    addBytes(Sum, Bitmap, (size_t)Width * Height);
    stbtt_FreeBitmap(Bitmap, NULL);
    stbtt_GetCodepointHMetrics(Font, *Letter, &Advance, NULL);
    Advance += stbtt_GetCodepointKernAdvance(Font, Letter[0], Letter[1]);
    Pen += (float)Advance * Scale;
  }
}

static void packAtlas(const stbtt_fontinfo *Font, Random *Rng, Checksum *Sum) {
  // ASCII, accented Latin (compound glyphs) and Cyrillic.
  static const int FirstCodepoints[] = {0x20, 0xc0, 0x400};
  static unsigned char Atlas[AtlasSide * AtlasSide];
  stbtt_packedchar Glyphs[AtlasGlyphs];
  stbtt_pack_context Packer;
  int First = FirstCodepoints[randomBelow(Rng, COUNT_OF(FirstCodepoints))];
  float Size = (float)(14 + randomBelow(Rng, 8));
  require(stbtt_PackBegin(&Packer, Atlas, AtlasSide, AtlasSide, 0, 1, NULL),
          "cannot start an atlas");
  stbtt_PackSetOversampling(&Packer, 2, 2);
  require(stbtt_PackFontRange(&Packer, Font->data, 0, Size, First, AtlasGlyphs,
                              Glyphs),
          "the atlas is full");
  stbtt_PackEnd(&Packer);
  addBytes(Sum, Atlas, sizeof Atlas);
}

static void distanceField(const stbtt_fontinfo *Font, Random *Rng,
                          Checksum *Sum) {
  int Width = 0, Height = 0;
  unsigned char *Field = stbtt_GetCodepointSDF(
      Font, stbtt_ScaleForPixelHeight(Font, 24), 'A' + randomBelow(Rng, 26), 3,
      128, 32, &Width, &Height, NULL, NULL);
  // The distances come from libm, whose last bit varies between machines.
  for (int Pixel = 0; Pixel < Width * Height; ++Pixel)
    addNumber(Sum, Field[Pixel] >> 6);
  stbtt_FreeSDF(Field, NULL);
}

int main(int Argc, char **Argv) {
  Arguments Args = parseArguments(Argc, Argv);
  Buffer File = readInput();
  stbtt_fontinfo Font;
  require(stbtt_InitFont(&Font, (const unsigned char *)File.Data, 0),
          "not a font");
  Checksum Sum = {0};
  for (int Round = 0; Round < Args.Rounds; ++Round) {
    for (int Word = 0; Word < 60; ++Word)
      typeset(&Font, &Args.Rng, &Sum);
    packAtlas(&Font, &Args.Rng, &Sum);
    for (int Glyph = 0; Glyph < 3; ++Glyph)
      distanceField(&Font, &Args.Rng, &Sum);
  }
  free(File.Data);
  printChecksum(&Sum);
  return 0;
}
