#include "fleet.h"

static void merge(const toml::table &Defaults, toml::table &Settings) {
  for (const auto &[Key, Value] : Defaults) {
    auto [Position, IsNew] = Settings.insert(Key, Value);
    if (!IsNew && Value.is_table() && Position->second.is_table())
      merge(*Value.as_table(), *Position->second.as_table());
  }
}

void applyDefaults(toml::table &Fleet) {
  for (toml::node &Server : *Fleet["servers"].as_array())
    merge(*Fleet["defaults"].as_table(), *Server.as_table());
}

static void addNode(const toml::node &Node, Checksum &Sum) {
  Node.visit([&Sum]<typename Kind>(const Kind &Value) {
    if constexpr (toml::is_table<Kind>) {
      for (const auto &[Key, Child] : Value) {
        addText(Sum, Key.str());
        addNode(Child, Sum);
      }
    } else if constexpr (toml::is_array<Kind>) {
      for (const toml::node &Child : Value)
        addNode(Child, Sum);
    } else if constexpr (toml::is_string<Kind>) {
      addText(Sum, *Value);
    } else if constexpr (toml::is_date<Kind>) {
      addNumber(&Sum, Value->year * 12 + Value->month);
    } else {
      addNumber(&Sum, Value.value_or(int64_t{-1}));
    }
  });
}

void inspect(const toml::table &Fleet, Checksum &Sum) {
  addNode(Fleet, Sum);
  for (const toml::node &Server : *Fleet["servers"].as_array()) {
    addNumber(&Sum, Server.at_path("limits.memory").value_or(0));
    addNumber(&Sum, Server.at_path("ports[2]").value_or(80));
  }
}
