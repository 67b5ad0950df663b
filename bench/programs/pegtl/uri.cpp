#include "parsers.h"

#include <tao/pegtl.hpp>
#include <tao/pegtl/contrib/uri.hpp>

using namespace tao::pegtl;

namespace {

template <typename Rule> struct Action : nothing<Rule> {};
template <> struct Action<uri::scheme> : AddMatch {};
template <> struct Action<uri::host> : AddMatch {};
template <> struct Action<uri::port> : AddMatch {};
template <> struct Action<uri::segment> : AddMatch {};
template <> struct Action<uri::query> : AddMatch {};

std::string generate(Random &Rng) {
  static const char *const Starts[] = {
      "https://www.example.org", "ftp://guest@files.example.com:2121",
      "http://192.0.2.17:8080", "http://[2001:db8::7]", "file://"};
  std::string Text = Starts[randomBelow(&Rng, COUNT_OF(Starts))];
  for (int Left = 1 + randomBelow(&Rng, 5); Left > 0; --Left)
    Text.append(1, '/').append(randomWord(&Rng));
  if (randomBelow(&Rng, 2))
    Text.append("?q=").append(randomWord(&Rng)).append("%20map#top");
  return Text;
}

} // namespace

void splitUris(Random &Rng, Checksum &Sum) {
  for (int Left = 100; Left > 0; --Left) {
    std::string Text = generate(Rng);
    memory_input<> In(Text, "uri");
    parse<must<uri::URI, eof>, Action>(In, Sum);
  }
}
