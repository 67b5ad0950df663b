// Formats a web server's log and a report on it.

#include "requests.h"

static Request generateRequest(Random &Rng) {
  static const int Statuses[] = {200, 200, 200, 200, 301, 304, 404, 500};
  std::string Folder = randomWord(&Rng);
  return {Address{randomBits(&Rng)},
          fmt::format("/{}/{}.html", Folder, randomName(Rng)),
          Statuses[randomBelow(&Rng, COUNT_OF(Statuses))],
          randomBits(&Rng) >> 12, (1 + randomBelow(&Rng, 90000)) / 7000.0};
}

int main(int Argc, char **Argv) TRY {
  Arguments Args = parseArguments(Argc, Argv);
  Checksum Sum{};
  for (int Round = 0; Round < Args.Rounds; ++Round) {
    std::vector<Request> Requests(200);
    for (Request &Entry : Requests)
      Entry = generateRequest(Args.Rng);
    addText(Sum, formatLog(Requests));
    addText(Sum, formatReport(Requests));
  }
  printChecksum(&Sum);
}
OR_FAIL
