// `inlay explain`: why was this inlined, or not?

#ifndef INLAY_EXPLAIN_EXPLAIN_H
#define INLAY_EXPLAIN_EXPLAIN_H

#include "explain/Select.h"
#include "inspect/Inputs.h"

namespace inlay {

struct ExplainRequest {
  Inputs From;
  Question Asked;
  OutputFormat Format = OutputFormat::Text;
  bool Verbose = false;
  /// Of rows or sites in text. Zero for no limit.
  size_t Limit = 50;
};

llvm::Error explain(const ExplainRequest &Request);

} // namespace inlay

#endif
