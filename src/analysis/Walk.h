// The analysis: what would be left of a callee at one call site.
//
// The walk reads the callee as if its parameters had been replaced by what the
// site passes. Given
//
//     int get(int *p, bool twice) { return twice ? *p + *p : *p; }
//     ... int x = 1; get(&x, false) ...
//
// it finds that the branch is decided, never reads the dead arm, and notes that
// the one live load goes away once `x` lives in a register.
//
// It makes one pass, breadth first, and never goes back, so a value that comes
// round a loop is unknown. It moves one instruction at a time, and its driver
// may read the Outcome after any step and stop there.

#ifndef INLAY_ANALYSIS_WALK_H
#define INLAY_ANALYSIS_WALK_H

#include "analysis/CalleeFacts.h"
#include "analysis/Frequencies.h"
#include "analysis/KnownMemory.h"
#include "analysis/LiveBlocks.h"
#include "analysis/Outcome.h"

namespace inlay {

struct Step {
  llvm::Instruction *Inst;
  Fate Result;
};

class Walk {
public:
  /// \p Args must outlive the walk, and the callee must have a body. With
  /// \p Memory, which it updates, the walk also folds loads. LLVM's does not.
  /// With \p Cuts, it reads only the head.
  Walk(const llvm::CallBase &Site, llvm::ArrayRef<Known> Args,
       CalleeFacts &Callee, Frequencies &Freqs,
       llvm::FunctionAnalysisManager &FAM, KnownMemory *Memory = nullptr,
       const Split *Cuts = nullptr);

  /// Reads one more instruction. The outcome must not be complete.
  Step step();

  const Outcome &outcome() const { return Out; }
  const KnownValues &values() const { return Values; }
  const LiveBlocks &blocks() const { return Blocks; }

private:
  void enter(llvm::BasicBlock *Block);
  void passOver(const Region &Rest);
  void leave(llvm::Instruction &Terminator);
  Fate forbid(Obstacle Reason);

  // In Walk.cpp.
  Fate read(llvm::Instruction &I);
  Fate readAlloca(llvm::AllocaInst &Alloca);
  Fate readAddress(llvm::GetElementPtrInst &GEP);
  Fate readCast(llvm::CastInst &Cast);
  Fate readCompare(llvm::CmpInst &Compare);
  Fate readArithmetic(llvm::Instruction &I);
  Fate readLoad(llvm::LoadInst &Load);
  std::optional<Fate> recallLoad(llvm::LoadInst &Load);
  Fate readStore(llvm::StoreInst &Store);
  Fate readSwitch(llvm::SwitchInst &Switch);
  /// For instructions that we know nothing special about.
  Fate readOpaque(llvm::Instruction &I);

  // In WalkCalls.cpp.
  Fate readCall(llvm::CallBase &Call);
  Fate readIntrinsic(llvm::CallBase &Call, llvm::Intrinsic::ID ID);
  bool staysACall(llvm::CallBase &Call, llvm::Function &Target);

  /// Records \p K for \p I, which needs no code.
  Fate vanish(llvm::Instruction &I, Known K);
  void learn(llvm::Instruction &I, Known K);
  bool isFreeOnTarget(const llvm::Instruction &I) const;
  void countIfSoftFloat(llvm::Type *Ty);

  /// Counts a use of \p Pointer as gone, if it points into a promotable slot.
  bool promote(const llvm::Value *Pointer);
  void escape(const llvm::Value *Pointer);
  void escapeOperands(const llvm::Instruction &I);
  /// What is known of the object \p Spared stays so.
  void clobberMemory(int Spared = Known::None);

  const llvm::CallBase &Site;
  CalleeFacts &Callee;
  Frequencies &Freqs;
  llvm::FunctionAnalysisManager &FAM;
  const llvm::DataLayout &DL;
  const llvm::TargetTransformInfo &TTI;
  KnownMemory *Memory;
  const Split *Cuts;

  Outcome Out;
  KnownValues Values;
  LiveBlocks Blocks;
  llvm::BasicBlock::iterator Next;
  bool SawReturn = false;
  /// The blocks that have been read. Kept only for the sake of Memory.
  llvm::SmallPtrSet<const llvm::BasicBlock *, 8> Left;

  /// By Known::Slot, the uses that go away. Absent once the slot has escaped.
  llvm::SmallVector<std::optional<unsigned>, 6> SlotUses;
  unsigned PromotableSlots = 0;
  llvm::SmallPtrSet<const llvm::Value *, 16> Loaded;
  bool Clobbered = false;
};

} // namespace inlay

#endif
