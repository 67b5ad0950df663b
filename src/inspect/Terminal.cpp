#include "inspect/Terminal.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Unicode.h"
#include "llvm/Support/WithColor.h"
#include <numeric>
#include <sys/ioctl.h>
#include <unistd.h>

using namespace llvm;

namespace inlay {
namespace {

constexpr unsigned NarrowestScreen = 40;
constexpr unsigned Gap = 2;
constexpr StringLiteral Ellipsis = "…";

unsigned widthOf(int Descriptor) {
  unsigned Columns = 0;
  if (winsize Size{};
      !to_integer(sys::Process::GetEnv("COLUMNS").value_or(""), Columns) &&
      ioctl(Descriptor, TIOCGWINSZ, &Size) == 0)
    Columns = Size.ws_col;
  return Columns ? std::max(Columns, NarrowestScreen) : 0;
}

bool isCapable(int Descriptor) {
  return isatty(Descriptor) && sys::Process::GetEnv("TERM") != "dumb";
}

/// The longest start of \p Text that fits.
StringRef head(StringRef Text, unsigned Columns) {
  size_t End = 0;
  for (unsigned Used = 0; End < Text.size();) {
    StringRef Character = Text.substr(End, getNumBytesForUTF8(Text[End]));
    Used += columnsOf(Character);
    if (Used > Columns)
      break;
    End += Character.size();
  }
  return Text.take_front(End);
}

std::string cutEnd(StringRef Text, unsigned Columns) {
  return !Columns || columnsOf(Text) <= Columns
             ? Text.str()
             : (head(Text, Columns - 1) + Ellipsis).str();
}

/// A path or a qualified name has what matters most at its end.
std::string cutStart(StringRef Text, unsigned Columns) {
  unsigned Excess = columnsOf(Text) - std::min(columnsOf(Text), Columns);
  if (!Excess)
    return Text.str();
  StringRef Rest = Text.drop_front(head(Text, Excess + 1).size());
  return cutEnd((Ellipsis + Rest).str(), Columns);
}

} // namespace

std::string printable(StringRef Text) {
  std::string Result = json::isUTF8(Text) ? Text.str() : json::fixUTF8(Text);
  for (size_t I = 0; I < Result.size();) {
    size_t Size = getNumBytesForUTF8(Result[I]);
    if (sys::unicode::columnWidthUTF8(StringRef(Result).substr(I, Size)) < 0)
      Result.replace(I, std::exchange(Size, 1), " ");
    I += Size;
  }
  return Result;
}

unsigned columnsOf(StringRef Text) {
  return std::max(sys::unicode::columnWidthUTF8(Text), 0);
}

Terminal Terminal::standardOutput() {
  return {outs(), widthOf(STDOUT_FILENO),
          isCapable(STDOUT_FILENO) &&
              sys::Process::GetEnv("NO_COLOR").value_or("").empty()};
}

void Terminal::write(StringRef Text, Ink With) {
  constexpr std::array Codes{"", "1", "2", "32", "33"};
  if (Colour && With != Ink::Plain)
    OS << "\033[" << Codes[size_t(With)] << "m" << Text << "\033[0m";
  else
    OS << Text;
}

void Terminal::line(const Twine &Text, Ink With) {
  write(cutEnd(printable(Text.str()), Width), With);
  OS << "\n";
}

void Terminal::paragraph(const Twine &Text, unsigned Indent, Ink With,
                         unsigned Hang) {
  std::string All = printable(Text.str());
  for (StringRef Rest = All; !Rest.empty(); Indent += std::exchange(Hang, 0)) {
    StringRef Line = Width ? head(Rest, Width - Indent) : Rest;
    if (Line.size() < Rest.size() && Rest[Line.size()] != ' ')
      Line = Line.rsplit(' ').first;
    OS.indent(Indent);
    write(Line, With);
    OS << "\n";
    Rest = Rest.drop_front(Line.size()).ltrim(' ');
  }
}

void Terminal::table(ArrayRef<std::vector<Cell>> Rows) {
  std::vector<unsigned> Widths(Rows.front().size());
  for (const auto &Row : Rows)
    for (auto [Most, C] : zip(Widths, Row))
      Most = std::max(Most, columnsOf(printable(C.Text)));
  if (Width)
    for (size_t Used = std::reduce(Widths.begin(), Widths.end()) +
                       Gap * (Widths.size() - 1);
         Used > Width; --Used)
      --*max_element(Widths);

  for (const auto &Row : Rows) {
    for (auto [Columns, C] : zip(drop_end(Widths), Row)) {
      std::string Text = cutStart(printable(C.Text), Columns);
      write(Text, C.Colour);
      OS.indent(Columns - columnsOf(Text) + Gap);
    }
    write(cutEnd(printable(Row.back().Text), Widths.back()), Row.back().Colour);
    OS << "\n";
  }
}

void ProgressLine::show(const Twine &Text) {
  std::string Line = printable(Text.str());
  if (!isCapable(STDERR_FILENO) || (Line.empty() && !Shown))
    return;
  unsigned Columns = widthOf(STDERR_FILENO);
  errs() << "\r\033[K" << cutEnd(Line, Columns ? Columns - 1 : 0);
  Shown = !Line.empty();
}

void note(const Twine &Text) {
  WithColor::note(errs(), "inlay") << printable(Text.str()) << "\n";
}

void warn(const Twine &Text) {
  WithColor::warning(errs(), "inlay") << printable(Text.str()) << "\n";
}

} // namespace inlay
