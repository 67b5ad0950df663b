#include "world.h"

#include <cereal/archives/xml.hpp>

World throughXml(const World &Saved, Checksum &Sum) {
  return roundTrip<cereal::XMLOutputArchive, cereal::XMLInputArchive>(Saved,
                                                                      Sum);
}
