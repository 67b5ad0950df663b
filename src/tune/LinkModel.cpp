#include "tune/LinkModel.h"

using namespace llvm;

namespace inlay::tune {

using trial::Binding;

/// A function from a shared library also has a stub, a slot and a relocation.
constexpr int64_t BytesOfImport = 48;
/// For a symbol that the given program did not need.
constexpr int64_t UsualDynamicBytes = 80;

unsigned LinkModel::declare(size_t Unit, Id Name,
                            std::optional<Binding> Bound) {
  auto [Found, IsNew] = Index[Unit].try_emplace(Name, Copies.size());
  if (!IsNew)
    return Found->second;
  // Without a program to go by, two files with `main` are two programs.
  bool IsOwn = Bound == Binding::Local || Bound == Binding::Root ||
               (Bound == Binding::Strong && !Facts);
  unsigned Which =
      IsOwn ? Symbols.size()
            : Globals.try_emplace(Name, Symbols.size()).first->second;
  if (Which == Symbols.size())
    Symbols.push_back({.Users = !Facts || Bound == Binding::Root ||
                                (!IsOwn && Facts->Roots.contains(Name)),
                       .DynamicBytes = Facts && !IsOwn
                                           ? Facts->DynamicBytes.lookup(Name)
                                           : 0});
  Copies.push_back({Unit, Which});
  return Found->second;
}

void LinkModel::countInUnit(const Copy &User, int Change) {
  for (unsigned Used : User.Uses) {
    Copies[Used].Users += Change;
    UnsettledCopies.push_back(Used);
  }
}

void LinkModel::countInProgram(const Copy &User, int Change) {
  Total += Change * User.Code->Bytes;
  for (unsigned Used : User.Uses) {
    Symbols[Copies[Used].Symbol].Users += Change;
    UnsettledSymbols.push_back(Copies[Used].Symbol);
  }
}

void LinkModel::define(size_t Unit, ArrayRef<trial::Node> Nodes) {
  for (const trial::Node &N : Nodes)
    declare(Unit, N.Name, N.Bound);
  for (const trial::Node &N : Nodes) {
    std::vector<unsigned> Uses;
    for (Id Used : N.Uses)
      if (Used != N.Name)
        Uses.push_back(declare(Unit, Used, std::nullopt));
    unsigned Which = Index[Unit][N.Name];
    Copy &C = Copies[Which];
    Symbol &S = Symbols[C.Symbol];
    auto Count = [&](int Change) {
      if (C.Emitted)
        countInUnit(C, Change);
      if (S.Paid == Which)
        countInProgram(C, Change);
    };
    if (!C.Code)
      S.Copies.insert(partition_point(S.Copies,
                                      [&](unsigned Other) {
                                        return Copies[Other].Unit < Unit;
                                      }),
                      Which);
    if (Facts && !Facts->DropsUnused && N.Bound == Binding::Strong &&
        !std::exchange(S.IsKept, true))
      ++S.Users;
    Count(-1);
    C.Code = N;
    C.Uses = std::move(Uses);
    Count(+1);
    UnsettledCopies.push_back(Which);
    UnsettledSymbols.push_back(C.Symbol);
  }
  settle();
}

int64_t LinkModel::dynamicBytesOf(const Symbol &S) const {
  if (S.Paid != None)
    return S.DynamicBytes;
  bool IsImported =
      S.Users > 0 && S.Copies.empty() && Facts && !Facts->DynamicBytes.empty();
  return IsImported ? BytesOfImport +
                          (S.DynamicBytes ? S.DynamicBytes : UsualDynamicBytes)
                    : 0;
}

void LinkModel::settle() {
  while (!UnsettledCopies.empty()) {
    Copy &C = Copies[UnsettledCopies.back()];
    UnsettledCopies.pop_back();
    bool Emitted = C.Code && (C.Users > 0 || C.Code->Bound >= Binding::Strong);
    if (std::exchange(C.Emitted, Emitted) == Emitted)
      continue;
    countInUnit(C, Emitted ? +1 : -1);
    UnsettledSymbols.push_back(C.Symbol);
  }
  while (!UnsettledSymbols.empty()) {
    Symbol &S = Symbols[UnsettledSymbols.back()];
    UnsettledSymbols.pop_back();
    const auto *First =
        find_if(S.Copies, [&](unsigned C) { return Copies[C].Emitted; });
    unsigned Paid = S.Users > 0 && First != S.Copies.end() ? *First : None;
    unsigned Before = std::exchange(S.Paid, Paid);
    Total -= std::exchange(S.PaidDynamicBytes, dynamicBytesOf(S));
    Total += S.PaidDynamicBytes;
    if (Paid != Before && Paid != None)
      countInProgram(Copies[Paid], +1);
    if (Paid != Before && Before != None)
      countInProgram(Copies[Before], -1);
  }
}

const LinkModel::Copy *LinkModel::copyOf(size_t Unit, Id Name) const {
  auto Found = Index[Unit].find(Name);
  return Found == Index[Unit].end() ? nullptr : &Copies[Found->second];
}

const trial::Node *LinkModel::find(size_t Unit, Id Name) const {
  const Copy *C = copyOf(Unit, Name);
  return C && C->Code ? &*C->Code : nullptr;
}

bool LinkModel::isEmitted(size_t Unit, Id Name) const {
  const Copy *C = copyOf(Unit, Name);
  return C && C->Emitted;
}

bool LinkModel::isPaid(size_t Unit, Id Name) const {
  const Copy *C = copyOf(Unit, Name);
  return C && Symbols[C->Symbol].Paid == C - Copies.data();
}

LinkModel::Presence LinkModel::presenceOf(size_t Unit, Id Name) const {
  const Copy *C = copyOf(Unit, Name);
  auto Global = Globals.find(Name);
  if (!C && Global == Globals.end())
    return {};
  const Symbol &S = Symbols[C ? C->Symbol : Global->second];
  if (S.Paid == None && !S.Copies.empty())
    return {};
  return {S.PaidDynamicBytes +
              (S.Paid == None ? 0 : Copies[S.Paid].Code->Bytes),
          S.Users};
}

} // namespace inlay::tune
