#include "places.h"

#include <rapidjson/schema.h>

static const char *const PlaceSchema = R"({
  "type": "object",
  "required": ["name", "population", "outline"],
  "properties": {
    "name": {"type": "string", "maxLength": 32},
    "population": {"type": "integer", "minimum": 0},
    "tags": {"type": "array", "items": {"type": "string"}, "uniqueItems": true},
    "outline": {"type": "array", "items": {"type": "number"}, "minItems": 3}
  }
})";

int countValid(const std::string &Text) {
  const rapidjson::SchemaDocument Schema(parse(PlaceSchema));
  rapidjson::SchemaValidator Validator(Schema);
  const rapidjson::Document Places = parse(Text.c_str());
  int Valid = 0;
  for (const rapidjson::Value &Place : Places.GetArray()) {
    Validator.Reset();
    Valid += Place.Accept(Validator);
  }
  return Valid;
}
