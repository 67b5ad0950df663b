// `inlay diff`: which decisions differ between two builds, and why?

#ifndef INLAY_DIFF_DIFF_H
#define INLAY_DIFF_DIFF_H

#include "inspect/Inputs.h"

namespace inlay {

struct DiffRequest {
  Inputs Old;
  Inputs New;
  OutputFormat Format = OutputFormat::Text;
  /// Calls in the system's headers too.
  bool All = false;
  /// Of changes in text. Zero for no limit.
  size_t Limit = 20;
};

llvm::Error diff(const DiffRequest &Request);

} // namespace inlay

#endif
