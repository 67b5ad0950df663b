#include "record/Names.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Demangle/Demangle.h"
#include <cstdlib>

using namespace llvm;

namespace inlay::record {
namespace {

constexpr StringLiteral Indirect = "(indirect call)";
constexpr StringLiteral Operator = "operator";
constexpr StringLiteral RestSuffix = ".rest";

/// What the demangler prints and nobody writes.
constexpr StringLiteral Noise[] = {
    "(anonymous namespace)::", "__cxx11::", "__1::", "[abi:cxx11]"};

std::string adopt(char *Allocated) {
  std::string Text = Allocated ? Allocated : "";
  std::free(Allocated);
  return Text;
}

bool skipNoise(StringRef &Rest) {
  return any_of(Noise, [&](StringRef N) { return Rest.consume_front(N); });
}

/// The length of the operator that \p Text starts with, whose brackets open and
/// close nothing.
size_t operatorLength(StringRef Text) {
  if (!Text.consume_front(Operator))
    return 0;
  return Operator.size() + (Text.starts_with("()")
                                ? 2
                                : Text.take_while([](char C) {
                                        return StringRef("<>=-*").contains(C);
                                      })
                                      .size());
}

std::string squeezed(StringRef Text) {
  std::string Result;
  while (!Text.empty())
    if (!skipNoise(Text) && !Text.consume_front(" ")) {
      Result += Text.front();
      Text = Text.drop_front();
    }
  return Result;
}

/// \p Text with each `const T` as `T const`, which is how the demangler has it.
std::string withConstBehind(StringRef Text) {
  std::string Result;
  // For each open bracket, whether the type in it still has to get its `const`.
  SmallVector<bool> Owed{false};
  for (; !Text.empty(); Text = Text.drop_front()) {
    StringRef Before = StringRef(Result).rtrim();
    if (!Before.empty() && StringRef("(<,").contains(Before.back()) &&
        Text.consume_front("const "))
      Owed.back() = true;
    char C = Text.empty() ? ' ' : Text.front();
    if (StringRef("*&,)>").contains(C) && std::exchange(Owed.back(), false))
      Result += " const";
    if (C == '(' || C == '<')
      Owed.push_back(false);
    else if ((C == ')' || C == '>') && Owed.size() > 1)
      Owed.pop_back();
    Result += C;
    if (Text.empty())
      break;
  }
  return Result;
}

bool endsInName(StringRef Name, StringRef End) {
  return Name.consume_back(End) && (Name.empty() || Name.ends_with("::"));
}

/// The rest of a split function goes by that function's name.
StringRef asWritten(StringRef Symbol) {
  return Symbol.take_front(Symbol.find(RestSuffix, 1));
}

} // namespace

bool isRest(StringRef Symbol) { return asWritten(Symbol) != Symbol; }

std::string withoutArguments(StringRef Name) {
  std::string Result;
  unsigned Angles = 0;
  unsigned Parentheses = 0;
  while (!Name.empty()) {
    char C = Name.front();
    bool Outside = Angles == 0 && Parentheses == 0;
    if (Outside && skipNoise(Name))
      continue;
    size_t Length = std::max<size_t>(operatorLength(Name), 1);
    // In parentheses, an angle may be a comparison.
    if (C == '(')
      ++Parentheses;
    else if (C == ')' && Parentheses)
      --Parentheses;
    else if (C == '<' && !Parentheses)
      ++Angles;
    else if (C == '>' && !Parentheses && Angles)
      --Angles;
    else if (Outside)
      Result += Name.take_front(Length);
    Name = Name.drop_front(Length);
  }
  return Result;
}

std::string fullName(StringRef Symbol) {
  return Symbol.empty() ? Indirect.str() : demangle(asWritten(Symbol));
}

std::string shortName(StringRef Symbol) {
  StringRef Mangled = originalOf(Symbol);
  std::string Terminated = Mangled.str();
  ItaniumPartialDemangler Tree;
  if (!Mangled.starts_with("_Z") || Tree.partialDemangle(Terminated.c_str()) ||
      !Tree.isFunction())
    return fullName(Symbol);
  std::string Scope = withoutArguments(
      adopt(Tree.getFunctionDeclContextName(nullptr, nullptr)));
  return Scope + (Scope.empty() || Scope.ends_with("::") ? "" : "::") +
         adopt(Tree.getFunctionBaseName(nullptr, nullptr)) +
         asWritten(Symbol).substr(Mangled.size()).str();
}

bool answersTo(StringRef Symbol, StringRef Query) {
  if (Symbol == Query || originalOf(Symbol) == Query)
    return true;
  Query.consume_front("::");
  std::string Asked = squeezed(withConstBehind(Query));
  std::string Short = squeezed(shortName(originalOf(Symbol)));
  if (endsInName(Short, Asked))
    return true;
  // Arguments choose among overloads and instances.
  std::string Bare = withoutArguments(Query.rsplit(") const").first);
  return Asked != Bare && endsInName(Short, squeezed(Bare)) &&
         (StringRef(squeezed(fullName(Symbol))).contains(Asked) ||
          Asked == squeezed(Bare) + "()");
}

} // namespace inlay::record
