// A way to cut a function into a head, which callers may inline, and regions
// that stay behind a call.
//
//     void push(Vec *v, int x) {            void push(Vec *v, int x) {
//       if (v->len == v->cap) {               if (v->len == v->cap)
//         ... grow ...              =>          push.rest(v);
//       }                                     v->data[v->len++] = x;
//       v->data[v->len++] = x;              }
//     }
//
// A head that has done nothing yet when it meets a region needs no new
// function: it can call the original, which starts over.

#ifndef INLAY_ANALYSIS_SPLIT_H
#define INLAY_ANALYSIS_SPLIT_H

#include "analysis/Parts.h"
#include "decision/SplitObstacle.h"
#include "llvm/IR/Instructions.h"

namespace inlay {

/// The attribute of a function that was a region, and of the call with which a
/// head starts over. Metadata would be lost when a call becomes an invoke.
inline constexpr llvm::StringLiteral RestMark = "inlay-rest";

/// Whether \p Call goes from a head to its rest.
inline bool callsRest(const llvm::CallBase &Call) {
  return Call.hasFnAttr(RestMark);
}

/// A block and all that it dominates.
struct Region {
  /// The entry comes first.
  llvm::SmallVector<llvm::BasicBlock *, 8> Blocks;
  /// Blocks that end the function, and that the head may need too.
  llvm::SmallVector<llvm::BasicBlock *, 2> Copied;
  /// Where the head goes on afterwards.
  llvm::SmallVector<llvm::BasicBlock *, 1> Joins;
  /// Whether the function may also return from within.
  bool Returns = false;
  /// What it takes from the head, with the phis of its entry.
  llvm::SmallVector<llvm::Value *, 4> Inputs;
  /// The phis of the joins for which it has to supply a value.
  llvm::SmallVector<llvm::PHINode *, 1> Outputs;
  /// Stack objects that go with it.
  llvm::SmallVector<llvm::AllocaInst *, 1> Slots;
  /// How often it is entered for each call of the function.
  double Share = 0;

  llvm::BasicBlock *entry() const { return Blocks.front(); }
  unsigned exits() const { return Joins.size() + Returns; }

  /// The code that takes its place in the head.
  Parts call(const Machine &Target) const;
};

struct Split {
  llvm::SmallVector<Region, 1> Regions;
  /// Whether each region stands for a call of the whole function.
  bool StartsOver = false;

  const Region *regionAt(const llvm::BasicBlock *Entry) const;
  bool holds(const llvm::BasicBlock *Block) const;
  bool moves(const llvm::Instruction &Slot) const;
};

/// The splits of one function that are worth a look at its sites.
struct Splits {
  llvm::SmallVector<Split, 0> Candidates;
  /// What stood in the way of another.
  std::optional<SplitObstacle> Obstacle;
};

} // namespace inlay

#endif
