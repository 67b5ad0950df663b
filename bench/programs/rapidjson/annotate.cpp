#include "places.h"

#include <algorithm>
#include <rapidjson/pointer.h>

std::string annotate(const std::string &Text) {
  rapidjson::Document Places = parse(Text.c_str());
  auto &Pool = Places.GetAllocator();
  const rapidjson::Pointer EastEdge("/bounds/east");
  for (rapidjson::Value &Place : Places.GetArray()) {
    double East = -180;
    for (const rapidjson::Value &Longitude : Place["outline"].GetArray())
      East = std::max(East, Longitude.GetDouble());
    EastEdge.Set(Place, East, Pool);
    if (Place["coastal"].GetBool())
      Place["tags"].PushBack("port", Pool);
    Place.RemoveMember("coastal");
    rapidjson::Value Title(Place["name"], Pool);
    Place.AddMember("title", Title, Pool);
  }
  return toText(Places);
}
