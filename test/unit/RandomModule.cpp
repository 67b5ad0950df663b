// Values are drawn from small pools, so that constants, addresses and loads
// often meet their equals. Functions are built as text, which is also what a
// failing test prints.

#include "RandomModule.h"
#include <map>
#include <random>
#include <string_view>
#include <vector>

namespace inlay {
namespace {

using Choices = std::vector<std::string>;

// In a pattern, `$` and a letter stand for a value from that letter's pool: an
// integer, a boolean, a pointer, a wide integer, a vector or a function.
// Capital letters are pools of words.
using Pools = std::map<char, Choices>;

constexpr std::string_view Parameters =
    "(i32 %i, i32 %j, i1 %b, ptr %p, ptr %q, ptr %f, <4 x i32> %v)";

struct Pattern {
  /// The pool that the result joins, or 0 if it has none.
  char Result;
  std::string_view Text;
};

const std::vector<Pattern> Instructions = {
    {'i', "$O i32 $i, $i"},
    {'i', "$O i32 $i, $i"},
    {'i', "load i32, ptr $p"},
    {'i', "load i32, ptr $p"},
    {'i', "select i1 $b, i32 $i, i32 $i"},
    {'i', "zext i1 $b to i32"},
    {'i', "trunc i64 $w to i32"},
    {'i', "extractelement <4 x i32> $v, i32 1"},
    {'i', "call i32 @reads(i32 $i)"},
    {'i', "call i32 $f(i32 $i)"},
    {'i', "call i32 @llvm.smax.i32(i32 $i, i32 $i)"},
    {'b', "icmp $C i32 $i, $i"},
    {'b', "icmp $C ptr $p, $p"},
    {'b', "icmp $C ptr $p, null"},
    {'p', "getelementptr inbounds i32, ptr $p, i32 $i"},
    {'p', "getelementptr inbounds {i32, i64}, ptr $p, i32 0, i32 1"},
    {'p', "getelementptr i8, ptr $p, i64 $w"},
    {'p', "select i1 $b, ptr $p, ptr $p"},
    {'p', "inttoptr i64 $w to ptr"},
    {'p', "load ptr, ptr $p"},
    {'w', "ptrtoint ptr $p to i64"},
    {'w', "sub i64 $w, $w"},
    {'v', "$O <4 x i32> $v, $v"},
    {'v', "insertelement <4 x i32> $v, i32 $i, i32 0"},
    {'f', "select i1 $b, ptr $f, ptr $f"},
    {0, "store i32 $i, ptr $p"},
    {0, "store ptr $p, ptr $p"},
    {0, "call void @writes(ptr $p)"},
    {0, "call void @llvm.assume(i1 $b)"},
    {0, "call void @llvm.memset.p0.i64(ptr $p, i8 0, i64 8, i1 false)"},
};

const std::vector<Pattern> RareInstructions = {
    {0, "call void @writes(ptr $p) noduplicate"},
    {0, "call void @writes(ptr $p) returns_twice"},
    {0, "store volatile i32 $i, ptr $p"},
    {'p', "alloca i32, i32 $i"},
};

const Pools InCallee = {
    {'i', {"%i", "%j", "0", "1", "7"}},
    {'b', {"%b"}},
    {'p', {"%p", "%q", "%p", "%q", "@global"}},
    {'w', {"8"}},
    {'v', {"%v", "splat (i32 1)"}},
    {'f', {"%f"}},
    {'O', {"add", "sub", "mul", "and", "or", "xor", "shl", "udiv"}},
    {'C', {"eq", "ne", "ult", "sge"}},
};

const Pools InCaller = {
    {'i', {"%i", "%i", "0", "1"}},
    {'b', {"%b", "true", "false"}},
    {'p',
     {"%p", "%p.8", "nonnull %q", "%slot", "%slot.4", "%other", "@global",
      "null"}},
    {'v', {"%v", "zeroinitializer"}},
    {'f', {"%f", "%f", "@tiny", "@small", "@reads"}},
};

constexpr std::string_view Prelude = R"(
@global = global [8 x i32] zeroinitializer
declare i32 @reads(i32) memory(read)
declare void @writes(ptr)
define i32 @tiny(i32 %x) { ret i32 %x }
define i32 @small(i32 %x) {
  %a = call i32 @reads(i32 %x)
  %b = mul i32 %a, %x
  ret i32 %b
}
)";

class Generator {
public:
  Generator(unsigned Seed, bool Counts) : Engine(Seed), Counts(Counts) {}

  std::string module() {
    Text = Prelude;
    for (unsigned I = 0; I < 3; ++I)
      callee(I);
    caller();
    return Text;
  }

private:
  // The standard fixes the engine's numbers, but not a distribution's.
  unsigned below(size_t Limit) { return Engine() % Limit; }
  template <typename T> T anyOf(const std::vector<T> &Items) {
    return Items[below(Items.size())];
  }
  std::string pick(const Choices &Items) { return anyOf(Items); }
  static std::string label(unsigned Block) {
    return "%B" + std::to_string(Block);
  }

  std::string fill(std::string_view Form, const Pools &From) {
    std::string Filled;
    for (size_t I = 0; I < Form.size(); ++I)
      Filled +=
          Form[I] == '$' ? pick(From.at(Form[++I])) : std::string(1, Form[I]);
    return Filled;
  }

  void emit(Pattern P, Pools &Scope) {
    std::string Line = fill(P.Text, Scope);
    if (P.Result)
      Text +=
          Scope[P.Result].emplace_back("%t" + std::to_string(Names++)) + " = ";
    Text += Line + "\n";
  }

  void open(const std::string &Head, const Choices &Attributes) {
    Text += "define " + Head + std::string(Parameters) + pick(Attributes);
    if (Counts)
      Text += " !prof !{!\"function_entry_count\", i64 " +
              pick({"0", "5", "300", "1000", "1200", "90000"}) + "}";
    Text += " {\n";
  }

  void callee(unsigned Index) {
    std::string Convention = below(6) ? "" : "coldcc ";
    open(Callees.emplace_back(Convention + "void @f" + std::to_string(Index)),
         {"", "", "", " inlinehint", " cold"});
    unsigned Blocks = 1 + below(7);
    std::vector<std::vector<unsigned>> Successors(Blocks), Predecessors(Blocks);
    for (unsigned From = 0; From + 1 < Blocks; ++From)
      for (unsigned Edges = anyOf<unsigned>({1, 2, 2, 2, 3, 6}); Edges--;) {
        bool MayLoop = below(8) == 0;
        unsigned First = MayLoop ? 1 : From + 1;
        unsigned To = First + below(Blocks - First);
        Successors[From].push_back(To);
        Predecessors[To].push_back(From);
      }

    // A block may use its own values and those of the entry.
    std::vector<Pools> Scopes(Blocks, InCallee);
    for (unsigned B = 0; B < Blocks; ++B) {
      Text += label(B).substr(1) + ":\n";
      if (B == 1)
        std::fill(Scopes.begin() + 1, Scopes.end(), Scopes[0]);
      if (!Predecessors[B].empty()) {
        phi('i', "i32", Predecessors[B], Scopes, B);
        phi('p', "ptr", Predecessors[B], Scopes, B);
      }
      for (unsigned Left = below(below(8) ? 14 : 100); Left--;)
        emit(anyOf(below(100) ? Instructions : RareInstructions), Scopes[B]);
      terminator(Successors[B], Scopes[B]);
    }
    Text += "}\n";
  }

  void phi(char Kind, const std::string &Type,
           const std::vector<unsigned> &Predecessors,
           std::vector<Pools> &Scopes, unsigned Block) {
    // Two edges from one block must bring the same value.
    std::map<unsigned, std::string> Incoming;
    std::string Line = "phi " + Type;
    for (unsigned From : Predecessors) {
      Line += Incoming.empty() ? " [" : ", [";
      Line +=
          Incoming.try_emplace(From, pick(Scopes[From][Kind])).first->second;
      Line += ", " + label(From) + "]";
    }
    emit({Kind, Line}, Scopes[Block]);
  }

  void terminator(const std::vector<unsigned> &To, Pools &Scope) {
    std::string Line = "ret void";
    if (To.size() == 1) {
      Line = "br label " + label(To[0]);
    } else if (To.size() == 2) {
      Line = "br i1 $b, label " + label(To[0]) + ", label " + label(To[1]) +
             weights();
    } else if (To.size() > 2) {
      Line = "switch i32 $i, label " + label(To[0]) + " [";
      unsigned Stride = anyOf<unsigned>({1, 1000});
      for (unsigned I = 1; I < To.size(); ++I)
        Line += " i32 " + std::to_string((I - 1) * Stride) + ", label " +
                label(To[I]);
      Line += " ]";
    }
    emit({0, Line}, Scope);
  }

  std::string weights() {
    return ", !prof !{!\"branch_weights\", " +
           pick({"i32 1, i32 1", "i32 0, i32 500", "i32 500, i32 1"}) + "}";
  }

  void calls() {
    for (int I = 0; I < 6; ++I) {
      Text += "call " + pick(Callees);
      Text += fill(
          "(i32 $i, i32 $i, i1 $b, ptr $p, ptr $p, ptr $f, <4 x i32> $v)\n",
          InCaller);
    }
  }

  /// The sites run once, rarely, in a loop, and before `unreachable`.
  void caller() {
    open("void @caller", {"", "", "", " optsize", " minsize optsize"});
    Text += R"(%slot = alloca [8 x i32]
%other = alloca [8 x i32]
%slot.4 = getelementptr inbounds i8, ptr %slot, i64 4
%p.8 = getelementptr inbounds i8, ptr %p, i64 8
)";
    calls();
    Text += "br i1 %b, label %rare, label %loop, !prof !{!\"branch_weights\", "
            "i32 1, i32 999}\nrare:\n";
    calls();
    Text += "br i1 %b, label %fail, label %loop\nfail:\n";
    calls();
    Text += "unreachable\nloop:\n";
    calls();
    Text += "br i1 %b, label %loop, label %done, !prof !{!\"branch_weights\", "
            "i32 99, i32 1}\ndone:\nret void\n}\n";
  }

  std::mt19937 Engine;
  const bool Counts;
  unsigned Names = 0;
  /// Each as it stands after `define` and after `call`.
  Choices Callees;
  std::string Text;
};

} // namespace

std::string randomModule(unsigned Seed, bool Counts) {
  return Generator(Seed, Counts).module();
}

} // namespace inlay
