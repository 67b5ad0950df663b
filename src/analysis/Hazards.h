// What in a callee can forbid inlining it. The walk applies these rules to the
// live instructions. The survey applies them to all, to tell whether a walk
// that stops early could miss anything.

#ifndef INLAY_ANALYSIS_HAZARDS_H
#define INLAY_ANALYSIS_HAZARDS_H

#include "analysis/Known.h"
#include "decision/Obstacle.h"
#include "llvm/IR/Instructions.h"
#include <optional>

namespace inlay {

/// What \p Call, an instruction of \p Callee, has against inlining. \p Target
/// is what it calls, if that is known.
std::optional<Obstacle> obstacleIn(const llvm::CallBase &Call,
                                   const llvm::Function *Target,
                                   const llvm::Function &Callee);

/// Whether the address of \p Block is held somewhere, where it would go on
/// pointing into the original function.
bool addressEscapes(const llvm::BasicBlock &Block);

/// Whether \p Call must not be copied.
inline bool forbidsCopies(const llvm::CallBase &Call) {
  return llvm::isa<llvm::CallInst>(Call) && Call.cannotDuplicate();
}

/// A frame of \p Bytes after \p Count elements of \p Alloca are added to it.
uint64_t growFrame(uint64_t Bytes, const llvm::AllocaInst &Alloca,
                   uint64_t Count, const llvm::DataLayout &DL);

/// An array of variable size is harmless at a site that fixes the size, so long
/// as the frame stays within this many bytes.
inline constexpr uint64_t MaxFrameWithArrays = 65536;

inline bool isVectorCode(const llvm::Instruction &I) {
  return I.getType()->isVectorTy() || llvm::isa<llvm::ExtractElementInst>(I);
}

/// What a callee holds anywhere, whether or not a site can reach it.
struct Survey {
  uint64_t StackBytes = 0;
  bool HasObstacle = false;
  bool HasVectorCode = false;
  bool CallsParameter = false;
  /// Whether it calls through some other pointer that a site might make
  /// constant.
  bool CallsComputedPointer = false;

  /// False if no indirect call can become direct with these arguments.
  bool mayResolveCall(llvm::ArrayRef<Known> Args) const {
    return CallsComputedPointer ||
           (CallsParameter && llvm::any_of(Args, [](const Known &K) {
              return llvm::isa_and_present<llvm::Function>(K.Equals);
            }));
  }
};

Survey surveyCallee(const llvm::Function &Callee);

} // namespace inlay

#endif
