#ifndef INLAY_BENCH_PLACES_H
#define INLAY_BENCH_PLACES_H

#include "text.h"

#include <rapidjson/document.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

/// An array of places with names, tags and outlines, as JSON text.
std::string generatePlaces(Random &Rng);

/// Parses the text into a document, annotates it and prints it again.
std::string annotate(const std::string &Text);

/// How many of the places match the schema.
int countValid(const std::string &Text);

inline std::string toText(const rapidjson::Value &Root) {
  rapidjson::StringBuffer Text;
  rapidjson::Writer<rapidjson::StringBuffer> Out(Text);
  Root.Accept(Out);
  return {Text.GetString(), Text.GetSize()};
}

inline rapidjson::Document parse(const char *Text) {
  rapidjson::Document Root;
  require(!Root.Parse(Text).HasParseError(), "cannot parse");
  return Root;
}

#endif
