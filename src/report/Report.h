// `inlay report`: the decisions of a whole build as one page.

#ifndef INLAY_REPORT_REPORT_H
#define INLAY_REPORT_REPORT_H

#include "inspect/Inputs.h"

namespace inlay {

struct ReportRequest {
  Inputs From;
  std::string Output = "report.html";
  /// Objects or programs to measure. None for those that the records name.
  std::vector<std::string> Binaries = {};
};

llvm::Error report(const ReportRequest &Request);

} // namespace inlay

#endif
