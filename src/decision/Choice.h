#ifndef INLAY_DECISION_CHOICE_H
#define INLAY_DECISION_CHOICE_H

#include "llvm/ADT/StringRef.h"
#include <array>

namespace inlay {

/// What a plan can say about a call.
enum class Choice {
  Never,
  Always,
  /// In the inliner's second round, once callee and caller are both simplified.
  Late,
  /// Only the callee's head.
  Head
};

/// As a plan spells them, in the order of Choice.
inline constexpr std::array<llvm::StringLiteral, 4> ChoiceNames{
    "never", "always", "late", "head"};

inline llvm::StringRef nameOf(Choice What) { return ChoiceNames[size_t(What)]; }

/// Whether the whole callee is to be inlined now.
inline bool inlinesWhole(Choice What, bool IsSecondRound) {
  return What == Choice::Always || (What == Choice::Late && IsSecondRound);
}

} // namespace inlay

#endif
