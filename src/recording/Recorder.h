// The record of one module while it is being optimised: IR goes in, and rows of
// names and places come out.

#ifndef INLAY_RECORDING_RECORDER_H
#define INLAY_RECORDING_RECORDER_H

#include "analysis/Frequencies.h"
#include "decision/Options.h"
#include "record/Writer.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/Support/StringSaver.h"

namespace llvm {
class DIFile;
class DILocation;
} // namespace llvm

namespace inlay {

class Recorder {
public:
  explicit Recorder(Options Chosen) : Chosen(std::move(Chosen)) {}
  /// Saves what a pipeline without LLVM's usual end has left unsaved.
  ~Recorder();

  /// Each time that an inliner starts on some functions.
  void nextRound() { ++Round; }

  /// Whether this is the first time that an inliner starts on \p F.
  bool enter(const llvm::Function &F);

  /// What has to be read off \p Call before it may be gone. Without \p Freqs,
  /// the record does not say how often it runs.
  record::Writer::Row describe(llvm::CallBase &Call, Frequencies *Freqs);
  void add(record::Writer::Row Site, const record::Reasons &Why,
           record::Decision Result);
  /// So that other files' calls can be traced to it.
  unsigned add(const llvm::Function &F);

  /// Whether a call between the same two functions has been described. Without
  /// a body, any call of that callee will do.
  bool hasSeenLike(const llvm::CallBase &Call) const;
  /// Whether \p Call is written in the user's own files.
  bool isOwn(const llvm::CallBase &Call);

  /// A note that points to the source of \p I or \p F, if that is known.
  record::Note noteAt(const llvm::Instruction &I, llvm::StringRef Name,
                      const llvm::Twine &Text);
  record::Note noteAt(const llvm::Function &F, llvm::StringRef Name,
                      const llvm::Twine &Text);
  /// An absolute path.
  llvm::StringRef pathOf(const llvm::DIFile *File) { return fileOf(File).Path; }
  /// A copy that lasts as long as the recorder.
  llvm::StringRef keep(const llvm::Twine &Text) { return Texts.save(Text); }

  /// Must come before all else. Later calls do nothing.
  void begin(const llvm::Module &M);
  /// A failure is an error of the compile.
  void save(record::Phase When);

  /// Why a call that refuses a function gets no head of it either.
  struct SplitStory {
    llvm::StringRef Text;
    llvm::SmallVector<record::Note, 0> Head = {};
  };
  /// By the function's name.
  llvm::StringMap<SplitStory> Splits;

private:
  struct SourceFile {
    llvm::StringRef Path;
    bool System = false;
  };

  SourceFile fileOf(const llvm::DIFile *File);
  SourceFile fileOf(const llvm::Function &F);
  unsigned add(const llvm::DILocation &At);

  const Options Chosen;
  record::Writer Rows;
  record::Origin From;
  std::vector<std::string> SystemFolders;
  llvm::LLVMContext *Context = nullptr;
  unsigned Round = 0;
  bool Unsaved = false;

  llvm::BumpPtrAllocator Storage;
  llvm::UniqueStringSaver Texts{Storage};
  // Metadata lives as long as its context, so its addresses can be keys.
  llvm::DenseMap<const llvm::DIFile *, SourceFile> Files;
  llvm::DenseMap<const llvm::DILocation *, unsigned> Places;
  llvm::DenseSet<llvm::hash_code> Seen;
  llvm::DenseSet<llvm::hash_code> Entered;
};

/// The function that \p Call names, also through an alias or with another type.
const llvm::Function *namedCallee(const llvm::CallBase &Call);

} // namespace inlay

#endif
