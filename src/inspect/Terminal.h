// Text for people. It has colour and a width only on a terminal, so that a pipe
// gets whole, plain lines.

#ifndef INLAY_INSPECT_TERMINAL_H
#define INLAY_INSPECT_TERMINAL_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/raw_ostream.h"

namespace inlay {

enum class Ink { Plain, Strong, Faint, Yes, No };

struct Cell {
  std::string Text;
  Ink Colour = Ink::Plain;
};

class Terminal {
public:
  /// A \p Width of zero is no limit.
  Terminal(llvm::raw_ostream &OS, unsigned Width, bool Colour)
      : OS(OS), Width(Width), Colour(Colour) {}
  /// Honours COLUMNS and NO_COLOR.
  static Terminal standardOutput();

  /// Cut off at the right edge.
  void line(const llvm::Twine &Text = "", Ink With = Ink::Plain);
  /// Broken between words. Later lines are indented by \p Hang more.
  void paragraph(const llvm::Twine &Text, unsigned Indent = 0,
                 Ink With = Ink::Plain, unsigned Hang = 0);
  /// The widest columns give way until it fits.
  void table(llvm::ArrayRef<std::vector<Cell>> Rows);

private:
  void write(llvm::StringRef Text, Ink With);

  llvm::raw_ostream &OS;
  const unsigned Width;
  const bool Colour;
};

/// One line on standard error that says what is going on, if that is a
/// terminal.
class ProgressLine {
public:
  ProgressLine() = default;
  ProgressLine(const ProgressLine &) = delete;
  ~ProgressLine() { show(""); }
  void show(const llvm::Twine &Text);

private:
  bool Shown = false;
};

void note(const llvm::Twine &Text);
void warn(const llvm::Twine &Text);

/// \p Text as valid UTF-8, with a space for each character that could move the
/// cursor or command the terminal.
std::string printable(llvm::StringRef Text);
/// Of printable text.
unsigned columnsOf(llvm::StringRef Text);

} // namespace inlay

#endif
