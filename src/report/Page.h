// The report as one HTML file.
//
// Its data is JSON in `<script>` elements, which page/Data.js reads. What every
// view needs is one object of columns. Ledgers and sources, which are most of
// the bytes, lie in elements of their own and are parsed when first shown.

#ifndef INLAY_REPORT_PAGE_H
#define INLAY_REPORT_PAGE_H

#include "report/Program.h"

namespace inlay {

/// \p Warnings are shown at the top.
void writePage(llvm::raw_ostream &OS, const Program &Whole,
               llvm::ArrayRef<std::string> Warnings);

/// The files of report/page, and the chart library. The build makes these.
extern const llvm::StringRef PageStart, PageScript;

} // namespace inlay

#endif
