// The one table of Inlay's options. An option X is `--inlay-X` to `inlay cc`,
// `-mllvm -inlay-X` to the bare plugin, and `X=...` in INLAY_OPTIONS.

#ifndef INLAY_DECISION_OPTIONS_H
#define INLAY_DECISION_OPTIONS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <optional>
#include <string>
#include <vector>

namespace inlay {

enum class PolicyName { Auto, Classic, Size, Speed };

/// In the order of PolicyName.
inline constexpr std::array<llvm::StringLiteral, 4> PolicyNames{
    "auto", "classic", "size", "speed"};

llvm::StringRef nameOf(PolicyName Policy);

enum class Splitting {
  Off,
  On,
  /// Wherever it is legal, whether or not it pays. For testing.
  Forced
};

struct Options {
  PolicyName Policy = PolicyName::Auto;
  Splitting Partial = Splitting::On;
  /// Off, because stopping early gives the same decisions sooner.
  bool FullCost = false;
  /// Empty if there is none.
  std::string Plan;
  std::string Trial;
  /// Empty if no record is kept.
  std::string Record;
  /// Ends in a slash if each source makes an object of its own name there.
  std::string Output;
  std::string SystemFolders;
  /// Empty for the clang that matches the plugin.
  std::string Clang;
};

struct OptionSpec {
  llvm::StringLiteral Name;
  /// How help shows the value. Empty for a switch, which needs none.
  llvm::StringLiteral ValueName;
  /// What a valid value is, for error messages.
  llvm::StringLiteral Expected;
  llvm::StringLiteral Help;
  /// False if only the `inlay` command acts on it.
  bool ForPlugin;
  /// Returns false if the value is not valid.
  bool (*Set)(Options &, llvm::StringRef Value);
};

llvm::ArrayRef<OptionSpec> optionTable();

/// An option with a value that has been checked.
struct Setting {
  const OptionSpec *Spec;
  std::string Value;
};

inline constexpr llvm::StringLiteral OptionPrefix = "--inlay-";
inline constexpr llvm::StringLiteral OptionsVariable = "INLAY_OPTIONS";

/// Reads `name` or `name=value`. Errors show names with \p Prefix in front, as
/// the user typed them.
llvm::Expected<Setting> parseSetting(llvm::StringRef Text,
                                     llvm::StringRef Prefix);

/// Reads settings that are separated by white space and quoted as in a shell.
llvm::Expected<std::vector<Setting>> parseSettings(llvm::StringRef Text);

/// The settings in INLAY_OPTIONS.
llvm::Expected<std::vector<Setting>> settingsFromEnvironment();

/// The defaults with \p Settings applied. A later setting wins.
Options applySettings(llvm::ArrayRef<Setting> Settings);

} // namespace inlay

#endif
