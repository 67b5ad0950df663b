#include "requests.h"

#include <fmt/ranges.h>
#include <map>

std::string formatReport(const std::vector<Request> &Requests) {
  std::string Report = fmt::format("{:─^60}\n", " requests ");
  auto Out = std::back_inserter(Report);
  std::map<int, std::vector<uint64_t>> SizesByStatus;
  for (const Request &Entry : Requests) {
    SizesByStatus[Entry.Status].push_back(Entry.Bytes);
    fmt::format_to(Out, "{:>{}.{}} {:+10.3f} {:e} {:#x} {:5}\n", Entry.Path, 24,
                   20, Entry.Seconds,
                   static_cast<double>(Entry.Bytes) / Entry.Seconds,
                   Entry.Bytes, Entry.Status == 200);
  }
  for (const auto &[Status, Sizes] : SizesByStatus)
    fmt::format_to(Out, "{status}: {sizes:>7}\n", fmt::arg("status", Status),
                   fmt::arg("sizes", fmt::join(Sizes, ", ")));
  return Report + fmt::format("{}", SizesByStatus);
}
