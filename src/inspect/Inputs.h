// From what the user names to records. A source file is compiled by `inlay cc`
// with `--inlay-record`, so every answer comes from a real compile.

#ifndef INLAY_INSPECT_INPUTS_H
#define INLAY_INSPECT_INPUTS_H

#include "record/Build.h"
#include "toolchain/CompileCommands.h"
#include "toolchain/Jobs.h"

namespace inlay {

enum class OutputFormat { Text, Json };

struct Inputs {
  /// Source files, records and folders of records. None for all of `Database`.
  std::vector<std::string> Paths;
  /// The folder of `compile_commands.json`, if one was named.
  std::string Database;
  /// With a database, these are added to its flags.
  std::vector<std::string> Flags;
  /// Empty for that of the flags.
  std::string Policy;
  unsigned Jobs = 0;
  /// The path of the `inlay` command.
  std::string Inlay;
};

/// What a compile makes besides its record.
enum class Product {
  /// It stops before code generation.
  Nothing,
  /// With enough DWARF to tell inlined code apart.
  Object,
  BitcodeForLto,
};

struct Loaded {
  record::Build Records;
  /// What was compiled, and the rest of the database that it came from.
  std::vector<CompileCommand> Compiled;
  std::vector<CompileCommand> Others;
  /// Holds the objects. Null if nothing was compiled.
  std::unique_ptr<Scratch> Files;
};

/// What load() would compile, and the other commands. Nothing is compiled.
llvm::Expected<Loaded> commandsOf(const Inputs &Given);

llvm::Expected<Loaded> load(const Inputs &Given, Product Wanted,
                            record::Depth Held = record::Depth::All);

/// `inlay cc` with the flags of \p Command, and no inputs or outputs yet.
Job driverJob(const Inputs &Given, const CompileCommand &Command,
              const llvm::Twine &Title, llvm::StringRef RecordFolder);
Job compileJob(const Inputs &Given, const CompileCommand &Command,
               Product Wanted, llvm::StringRef Output,
               llvm::StringRef RecordFolder);
llvm::Error runWithProgress(llvm::ArrayRef<Job> Jobs, const Inputs &Given,
                            Scratch &Files);

/// As records spell it.
std::string sourceOf(const CompileCommand &Command);

} // namespace inlay

#endif
