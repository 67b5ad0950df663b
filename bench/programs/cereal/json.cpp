#include "world.h"

#include <cereal/archives/json.hpp>

World throughJson(const World &Saved, Checksum &Sum) {
  return roundTrip<cereal::JSONOutputArchive, cereal::JSONInputArchive>(Saved,
                                                                        Sum);
}
