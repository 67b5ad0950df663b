// The options of the process that the plugin is loaded into.

#ifndef INLAY_PLUGIN_HOSTOPTIONS_H
#define INLAY_PLUGIN_HOSTOPTIONS_H

#include "policy/ClassicSettings.h"

namespace inlay {

/// \p Thresholds, and whatever LLVM's own `-inline-*` flags say besides.
ClassicSettings classicSettingsFromHost(const llvm::InlineParams &Thresholds);

/// Whether remarks of the pass \p PassName are printed or saved, or one of
/// LLVM's flags asks for the figures.
bool hostReadsFigures(llvm::LLVMContext &Context, llvm::StringRef PassName);

/// Whether refused calls get an "inline-remark" attribute.
bool hostWantsRemarkAttributes();

} // namespace inlay

#endif
