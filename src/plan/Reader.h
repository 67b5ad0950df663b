#ifndef INLAY_PLAN_READER_H
#define INLAY_PLAN_READER_H

#include "plan/Plan.h"

namespace inlay::plan {

/// An error starts with \p Name and the line. With \p Only, sections that are
/// plainly for other runs are left out unread.
llvm::Expected<Plan> parsePlan(llvm::StringRef Text, llvm::StringRef Name,
                               const Scope *Only = nullptr);

llvm::Expected<Plan> readPlan(llvm::StringRef Path,
                              const Scope *Only = nullptr);

} // namespace inlay::plan

#endif
