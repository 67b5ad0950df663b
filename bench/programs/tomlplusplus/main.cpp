// Writes, parses, merges and queries configuration files.

#include "fleet.h"

#include <sstream>

static toml::table parse(std::string_view Text) {
#if TOML_EXCEPTIONS
  return toml::parse(Text);
#else
  toml::parse_result Result = toml::parse(Text);
  require(Result.succeeded(), "cannot parse");
  return std::move(Result).table();
#endif
}

int main(int Argc, char **Argv) TRY {
  Arguments Args = parseArguments(Argc, Argv);
  Checksum Sum{};
  for (int Round = 0; Round < Args.Rounds; ++Round) {
    // Printing spends its time in the standard library's streams, so a file is
    // read several times for each time that it is written.
    const std::string Text = generateFleet(Args.Rng);
    const toml::table Original = parse(Text);
    for (int Reload = 0; Reload < 4; ++Reload) {
      toml::table Fleet = parse(Text);
      require(Fleet == Original, "two parses differ");
      applyDefaults(Fleet);
      inspect(Fleet, Sum);
    }
    std::ostringstream Json;
    Json << toml::json_formatter(Original);
    addText(Sum, Json.str());
  }
  printChecksum(&Sum);
}
OR_FAIL
