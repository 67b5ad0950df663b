#include "analysis/LiveBlocks.h"
#include "llvm/IR/CFG.h"

using namespace llvm;

namespace inlay {

void LiveBlocks::followAll(Instruction &Terminator) {
  for (BasicBlock *Successor : successors(&Terminator))
    Queue.insert(Successor);
}

void LiveBlocks::followOnly(BasicBlock &From, BasicBlock &To) {
  Queue.insert(&To);
  OnlyExit[&From] = &To;

  // One item for each edge that has died. A block dies with its last entry.
  SmallVector<const BasicBlock *, 8> Targets;
  copy_if(successors(&From), std::back_inserter(Targets),
          [&](const BasicBlock *B) { return B != &To; });
  while (!Targets.empty()) {
    const BasicBlock *Target = Targets.pop_back_val();
    if (!Target->getSinglePredecessor()) {
      auto [Left, IsFirstLoss] = EntriesLeft.try_emplace(Target);
      if (IsFirstLoss)
        Left->second = pred_size(Target);
      if (--Left->second > 0)
        continue;
    }
    OnlyExit[Target] = nullptr;
    append_range(Targets, successors(Target));
  }
}

} // namespace inlay
