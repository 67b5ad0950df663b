#include "requests.h"

#include <fmt/compile.h>
#include <fmt/printf.h>

std::string formatLog(const std::vector<Request> &Requests) {
  fmt::memory_buffer Log;
  auto Out = std::back_inserter(Log);
  for (const Request &Entry : Requests) {
    fmt::format_to(Out, "{:<15} \"GET {}\" {} {} {}s\n", Entry.Client,
                   Entry.Path, Entry.Status, Entry.Bytes, Entry.Seconds);
    fmt::format_to(Out, FMT_COMPILE("trace={:08x} size={}\n"),
                   Entry.Client.Bits, Entry.Bytes);
    if (Entry.Status >= 400)
      Log.append(fmt::sprintf("error %03d on %-20s after %.2f s\n",
                              Entry.Status, Entry.Path, Entry.Seconds));
  }
  return fmt::to_string(Log);
}
