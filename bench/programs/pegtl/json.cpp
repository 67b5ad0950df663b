#include "parsers.h"

#include <tao/pegtl.hpp>
#include <tao/pegtl/contrib/json.hpp>

using namespace tao::pegtl;

namespace {

template <typename Rule> struct Action : nothing<Rule> {};
template <> struct Action<json::key_content> : AddMatch {};
template <> struct Action<json::string_content> : AddMatch {};
template <> struct Action<json::number> : AddMatch {};

void generate(Random &Rng, int Depth, std::string &Text) {
  static const char *const Scalars[] = {
      "true", "null", "-12.5e3", "4096", R"("caf\u00e9\n")", R"("über all")"};
  if (Depth == 0) {
    Text += Scalars[randomBelow(&Rng, COUNT_OF(Scalars))];
    return;
  }
  bool IsObject = randomBelow(&Rng, 2) != 0;
  Text += IsObject ? '{' : '[';
  for (int Left = 2 + randomBelow(&Rng, 4); Left > 0; --Left) {
    if (IsObject)
      Text.append("\n  \"").append(randomWord(&Rng)).append("\": ");
    generate(Rng, Depth - 1, Text);
    if (Left > 1)
      Text += ',';
  }
  Text += IsObject ? '}' : ']';
}

} // namespace

void scanJson(Random &Rng, Checksum &Sum) {
  std::string Text;
  generate(Rng, 5, Text);
  memory_input<> In(Text, "json");
  parse<must<json::text, eof>, Action>(In, Sum);
}
