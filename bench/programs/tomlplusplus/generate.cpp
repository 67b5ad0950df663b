#include "fleet.h"

#include <sstream>

static toml::table generateServer(Random &Rng) {
  toml::table Server;
  Server.insert("name", randomName(Rng));
  Server.insert("motto", randomPhrase(Rng, 10) + " – \"déjà vu\"");
  Server.insert("since", toml::date{2000 + randomBelow(&Rng, 25),
                                    1 + randomBelow(&Rng, 12), 14});
  toml::array Ports;
  for (int Left = 1 + randomBelow(&Rng, 5); Left > 0; --Left)
    Ports.push_back(randomBelow(&Rng, 65536));
  Server.insert("ports", std::move(Ports));
  if (randomBelow(&Rng, 2))
    Server.insert("limits", toml::table{{"memory", randomBelow(&Rng, 512)}});
  return Server;
}

std::string generateFleet(Random &Rng) {
  toml::array Servers;
  for (int Server = 0; Server < 40; ++Server)
    Servers.push_back(generateServer(Rng));
  std::ostringstream Text;
  Text << "# Shared by all servers.\n"
          "[defaults]\n"
          "enabled = true\n"
          "restart = 03:30:00\n"
          "limits = { memory = 0x100, files = 65_536, load = 0.75 }\n\n"
       << toml::table{{"servers", std::move(Servers)}};
  return Text.str();
}
