#ifndef INLAY_BENCH_REQUESTS_H
#define INLAY_BENCH_REQUESTS_H

#include "text.h"

#include <fmt/format.h>
#include <vector>

struct Address {
  uint32_t Bits;
};

template <> struct fmt::formatter<Address> : formatter<string_view> {
  auto format(Address Host, format_context &Context) const {
    std::string Dotted =
        fmt::format("{}.{}.{}.{}", Host.Bits >> 24, Host.Bits >> 16 & 255,
                    Host.Bits >> 8 & 255, Host.Bits & 255);
    return formatter<string_view>::format(Dotted, Context);
  }
};

struct Request {
  Address Client;
  std::string Path;
  int Status;
  uint64_t Bytes;
  double Seconds;
};

std::string formatLog(const std::vector<Request> &Requests);
std::string formatReport(const std::vector<Request> &Requests);

#endif
