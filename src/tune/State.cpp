#include "tune/State.h"

using namespace llvm;

namespace inlay::tune {
namespace {

/// Keeps the count finite where inlining has gone round a cycle.
constexpr double MaxCopies = 1000;

/// About what a call takes, and a function besides its body.
constexpr double BytesOfCall = 12;
constexpr double BytesOfFunction = 40;
constexpr double LeastShare = 0.05;

/// How much of the callee does not fold away at \p S.
double shareLeft(const trial::Site &S) {
  return std::clamp((double(S.Growth) + BytesOfCall) /
                        std::max(double(S.CalleeBytes) - BytesOfFunction, 1.0),
                    LeastShare, 1.0);
}

} // namespace

SitesByCaller byCaller(ArrayRef<trial::Site> Sites) {
  SitesByCaller Result;
  for (const trial::Site &S : Sites)
    Result[S.Caller].push_back(S);
  return Result;
}

State::State(ArrayRef<Picture> Pictures, const LinkFacts *Facts)
    : Program(Pictures.size(), Facts) {
  for (auto [Unit, P] : enumerate(Pictures)) {
    Program.define(Unit, P.Nodes);
    Sites.push_back(byCaller(P.Sites));
    int64_t &Weight = Weights.emplace_back();
    for (const trial::Node &N : P.Nodes)
      Weight += N.Contents ? N.Bytes : 0;
  }
}

Experiment State::frozen(size_t Unit, Experiment::Purpose Kind) const {
  Experiment E{Unit, Kind};
  for (const auto &OfCaller : make_second_range(Sites[Unit]))
    for (const trial::Site &S : OfCaller)
      if (!S.Open && !S.Fixed)
        E.Orders[S.Scope].push_back({S.Key, S.What});
  return E;
}

Flow::Flow(const State &Now, size_t Unit) : Program(Now.Program), Unit(Unit) {
  for (const auto &OfCaller : make_second_range(Now.Sites[Unit]))
    for (const trial::Site &S : OfCaller)
      if (S.Inlined && S.Callee != S.Caller)
        Hosts[S.Callee].push_back({S.Caller, S.Inlined * shareLeft(S)});
}

const Flow::Reach &Flow::reachOf(Id Function) {
  auto [Found, IsNew] = Known.try_emplace(Function);
  Reach &R = Found->second;
  if (!IsNew)
    return R;
  auto HostsOf = [&](Id F) {
    auto Entry = Hosts.find(F);
    return Entry == Hosts.end() ? ArrayRef<Host>() : ArrayRef(Entry->second);
  };

  // Depth first, so that a function's hosts are counted before it is.
  SmallDenseMap<Id, double, 8> Copies{{Function, 0}};
  SmallVector<std::pair<Id, ArrayRef<Host>>> Path{
      {Function, HostsOf(Function)}};
  while (!Path.empty()) {
    if (ArrayRef<Host> &Left = Path.back().second; !Left.empty()) {
      Id Next = Left.front().Name;
      Left = Left.drop_front();
      if (Copies.try_emplace(Next, 0).second)
        Path.emplace_back(Next, HostsOf(Next));
      continue;
    }
    Id F = Path.pop_back_val().first;
    R.Emitted |= Program.isEmitted(Unit, F);
    double Sum = 0;
    if (Program.isPaid(Unit, F)) {
      R.Contents += Program.find(Unit, F)->Contents;
      Sum = 1;
    }
    for (Host H : HostsOf(F))
      Sum += H.Copies * Copies[H.Name];
    R.Copies = Copies[F] = std::min(Sum, MaxCopies);
    if (Sum > 0 || F == Function || !Program.dropsUnused())
      R.Functions.push_back(F);
  }
  return R;
}

} // namespace inlay::tune
