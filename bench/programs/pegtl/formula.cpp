// A grammar of our own, parsed into a tree and then evaluated.

#include "parsers.h"

#include <tao/pegtl.hpp>
#include <tao/pegtl/contrib/parse_tree.hpp>

using namespace tao::pegtl;

namespace {

struct Terms;
struct Number : plus<digit> {};
struct Variable : identifier {};
struct Group : if_must<one<'('>, Terms, one<')'>> {};
struct Atom : pad<sor<Number, Variable, Group>, space> {};
struct Factors : list_must<Atom, one<'*'>> {};
struct Terms : list_must<Factors, one<'+'>> {};
struct Formula : must<Terms, eof> {};

template <typename Rule>
using Selector =
    parse_tree::selector<Rule, parse_tree::store_content::on<Number, Variable>,
                         parse_tree::fold_one::on<Factors, Terms>>;

std::string generate(Random &Rng, int Depth) {
  if (Depth == 0)
    return randomBelow(&Rng, 2) ? randomName(Rng)
                                : std::to_string(randomBelow(&Rng, 5000));
  std::string Text = "(" + generate(Rng, Depth - 1);
  Text += randomBelow(&Rng, 2) ? " + " : " * ";
  return Text + generate(Rng, randomBelow(&Rng, Depth)) + ")";
}

uint64_t evaluate(const parse_tree::node &Node) {
  if (Node.is_type<Number>())
    return std::stoull(Node.string());
  if (Node.is_type<Variable>())
    return Node.string_view().size();
  bool Multiplies = Node.is_type<Factors>();
  uint64_t Result = Multiplies ? 1 : 0;
  for (const auto &Child : Node.children)
    Result = Multiplies ? Result * evaluate(*Child) : Result + evaluate(*Child);
  return Result;
}

} // namespace

void evaluateFormulas(Random &Rng, Checksum &Sum) {
  std::string Text = generate(Rng, 7);
  memory_input<> In(Text, "formula");
  addNumber(&Sum, evaluate(*parse_tree::parse<Formula, Selector>(In)));
}
