#include "analysis/Split.h"

using namespace llvm;

namespace inlay {

Parts Region::call(const Machine &Target) const {
  Parts Code;
  Code.add(Part::Call);
  Code.add(Part::Argument, int(Inputs.size()));
  Code.add(Part::StackArgument,
           std::max(int(Inputs.size()) - int(Target.ArgumentRegisters), 0));
  Code.add(Part::Result, int(Outputs.size()));
  Code.add(Part::PhiInput, int(Outputs.size()) + Returns);
  Code.add(Part::Jump, exits() > 0);
  int Choices = std::max(int(exits()) - 1, 0);
  Code.add(Part::Compare, Choices);
  Code.add(Part::Branch, Choices);
  return Code;
}

const Region *Split::regionAt(const BasicBlock *Entry) const {
  const Region *Found =
      find_if(Regions, [&](const Region &R) { return R.entry() == Entry; });
  return Found == Regions.end() ? nullptr : Found;
}

bool Split::holds(const BasicBlock *Block) const {
  return any_of(Regions,
                [&](const Region &R) { return is_contained(R.Blocks, Block); });
}

bool Split::moves(const Instruction &Slot) const {
  return any_of(Regions,
                [&](const Region &R) { return is_contained(R.Slots, &Slot); });
}

} // namespace inlay
