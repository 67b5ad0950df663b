#include "world.h"

#include <cereal/archives/binary.hpp>
#include <cereal/archives/portable_binary.hpp>

using namespace cereal;

World throughBinary(const World &Saved, Checksum &Sum) {
  World Loaded = roundTrip<BinaryOutputArchive, BinaryInputArchive>(Saved, Sum);
  return roundTrip<PortableBinaryOutputArchive, PortableBinaryInputArchive>(
      Loaded, Sum);
}
