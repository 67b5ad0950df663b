#include "policy/Budgets.h"

using namespace llvm;

namespace inlay {
namespace {

// Ordinary code stays within these.
constexpr Bytes MaxCallerGrowth{32768};
constexpr Bytes MaxGrowthFromCycles{4096};
constexpr Bytes BaseModuleGrowth{16384};
/// For each instruction that the module starts with. One takes about four.
constexpr Bytes ModuleGrowthPerInstruction{4};

/// A function is optimised again after each call that takes it in, so a chain
/// of single calls takes quadratic time. A body may have been through this many
/// times its own size, and a small one through more.
constexpr int ReworkPerByte = 2;
constexpr Bytes BaseRework{8192};

/// When a function takes in another of its cycle, LLVM cuts the cycle at that
/// call, makes a component of each member that falls out, and joins them again.
/// It frees none of them until the end. Members with one caller are apt to fall
/// out, and the limit keeps all this linear in the size of the cycle's code.
constexpr Bytes GraphBytesPerLink{1024};
constexpr Bytes BaseGraphWork{64 << 20};
constexpr Bytes GraphWorkPerInstruction{4096};
constexpr size_t MinMembersToCount = 64;

bool hasOneCaller(const Function *F) {
  auto HomeOf = [](const User *U) {
    const auto *I = dyn_cast<Instruction>(U);
    return I ? I->getFunction() : nullptr;
  };
  return all_of(F->users(), [&](const User *U) {
    return HomeOf(U) == HomeOf(*F->user_begin());
  });
}

/// What the call adds to its caller, whatever becomes of the callee.
Bytes growthOfCaller(const ByteFigures &F) {
  return F.Change.total() - F.Change[ByteEntry::Removal] -
         F.Change[ByteEntry::OtherSites];
}

Bytes frameSize(const Function &F) {
  uint64_t Size = 0;
  for (const Instruction &I : F.getEntryBlock())
    if (const auto *Alloca = dyn_cast<AllocaInst>(&I))
      Size = growFrame(Size, *Alloca, 1, F.getDataLayout());
  return clampedBytes(Size);
}

std::optional<Excess> over(Budget Name, Bytes Spent, Bytes Added, Bytes Limit) {
  if (Added <= Bytes{} || Spent + Added <= Limit)
    return std::nullopt;
  return Excess{Name, Spent + Added, Limit};
}

} // namespace

Budgets::Budgets(ArrayRef<Component> Module, const StackLimits &Stack)
    : Stack(Stack), MaxGraphWork(BaseGraphWork),
      MaxModuleGrowth(BaseModuleGrowth) {
  for (const Component &C : Module) {
    Ring Own{keyOf(*C.Members.front()),
             C.Members.size() < MinMembersToCount
                 ? 0
                 : count_if(C.Members, hasOneCaller)};
    for (const Function *F : C.Members) {
      unsigned Instructions = F->getInstructionCount();
      MaxModuleGrowth += ModuleGrowthPerInstruction * Instructions;
      if (C.MayRecurse)
        OnCycles.insert(keyOf(*F));
      if (F->hasFnAttribute(FullMark))
        Callers[keyOf(*F)].Growth = MaxCallerGrowth;
      if (Own.Links) {
        Rings[keyOf(*F)] = Own;
        MaxGraphWork += GraphWorkPerInstruction * Instructions;
      }
    }
  }
}

Bytes Budgets::graphWorkOf(const CallBase &Call) const {
  if (Rings.empty())
    return {};
  uint64_t Caller = keyOf(*Call.getFunction());
  Ring Own = Rings.lookup(Caller);
  return Own.Name == Rings.lookup(keyOf(*Call.getCalledFunction())).Name &&
                 !Callers.lookup(Caller).HasChangedCycle
             ? GraphBytesPerLink * Own.Links
             : Bytes{};
}

std::optional<Excess> Budgets::checkCycle(const CallBase &Call,
                                          const ByteFigures &Figures) const {
  if (!mayRecurse(*Call.getCalledFunction()))
    return std::nullopt;
  return over(Budget::Cycle,
              Callers.lookup(keyOf(*Call.getFunction())).FromCycles,
              Figures.Change.total(), MaxGrowthFromCycles);
}

std::optional<Excess> Budgets::checkSafety(const CallBase &Call,
                                           const ByteFigures &Figures) const {
  std::optional<Excess> Deep = checkStack(*Call.getFunction(), Figures.Stack);
  return Deep ? Deep : checkCycle(Call, Figures);
}

std::optional<Excess> Budgets::check(const CallBase &Call,
                                     const ByteFigures &Figures) const {
  // Each copy of a cycle gets a smaller share of the counts in a profile, and
  // so stops paying. That does not hold a plan back.
  if (std::optional<Excess> Unsafe =
          Figures.Often.Measured
              ? checkStack(*Call.getFunction(), Figures.Stack)
              : checkSafety(Call, Figures))
    return Unsafe;
  Account Spent = Callers.lookup(keyOf(*Call.getFunction()));
  Bytes Net = Figures.Change.total();
  Bytes Body = Figures.Change[ByteEntry::Body];
  if (growthOfCaller(Figures) > Bytes{})
    if (std::optional<Excess> Slow =
            over(Budget::Rework, {}, reworkOf(Call, Figures),
                 BaseRework + Body * ReworkPerByte))
      return Slow;
  if (std::optional<Excess> Large =
          over(Budget::CallerGrowth, Spent.Growth, growthOfCaller(Figures),
               MaxCallerGrowth))
    return Large;
  if (std::optional<Excess> Slow =
          over(Budget::CallGraph, GraphWork, graphWorkOf(Call), MaxGraphWork))
    return Slow;
  return over(Budget::ModuleGrowth, ModuleGrowth, Net, MaxModuleGrowth);
}

std::optional<Excess> Budgets::checkStack(const Function &Caller,
                                          Bytes Added) const {
  if (Added == Bytes{})
    return std::nullopt;
  if (std::optional<uint64_t> Limit = stackLimitOf(Caller, Stack))
    if (std::optional<Excess> Deep = over(Budget::StackFrame, frameSize(Caller),
                                          Added, clampedBytes(*Limit)))
      return Deep;
  if (!mayRecurse(Caller))
    return std::nullopt;
  // Small objects tend to share their slots, or to end up in registers.
  return over(Budget::RecursiveFrame, {}, Added,
              clampedBytes(Stack.RecursiveCaller));
}

Bytes Budgets::reworkOf(const CallBase &Call,
                        const ByteFigures &Figures) const {
  Account Callee = Callers.lookup(keyOf(*Call.getCalledFunction()));
  Bytes Body = std::max(Figures.Change[ByteEntry::Body], Bytes{});
  // Only as much of its past comes along as is left of it here.
  return Body +
         (Body < Callee.Growth
              ? Callee.Rework.percent(100 * Body.Value / Callee.Growth.Value)
              : Callee.Rework);
}

void Budgets::charge(const CallBase &Call, const ByteFigures &Figures) {
  Bytes Rework = reworkOf(Call, Figures);
  Bytes Graph = graphWorkOf(Call);
  Account &Spent = Callers[keyOf(*Call.getFunction())];
  Spent.HasChangedCycle |= Graph > Bytes{};
  GraphWork += Graph;
  Spent.Rework += Rework;
  Bytes Net = std::max(Figures.Change.total(), Bytes{});
  Spent.Growth += std::max(growthOfCaller(Figures), Bytes{});
  if (mayRecurse(*Call.getCalledFunction()))
    Spent.FromCycles += Net;
  ModuleGrowth += Net;
}

} // namespace inlay
