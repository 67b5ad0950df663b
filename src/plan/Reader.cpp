// LLVM's YAML parser is lazy, and this stops at the first node that has no
// place in a plan. So no nesting is followed further than the format has it.

#include "plan/Reader.h"
#include "plan/File.h"
#include "support/Files.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/YAMLParser.h"
#include <set>

using namespace llvm;

namespace inlay::plan {
namespace {

constexpr size_t Block = 128;
constexpr StringLiteral Marker = "---";

/// Every compile passes over the sections of all other files with this, so it
/// looks at whole blocks, in a loop that becomes vector code.
size_t findTwoDashes(StringRef Text, size_t From) {
  for (; From + Block < Text.size(); From += Block) {
    const char *Bytes = Text.data() + From;
    uint8_t Found = 0;
    for (size_t I = 0; I < Block; ++I)
      Found |= uint8_t(Bytes[I] == '-') & uint8_t(Bytes[I + 1] == '-');
    if (Found)
      break;
  }
  return Text.find("--", From);
}

/// The length of the document that \p Text starts with.
size_t lengthOfDocument(StringRef Text) {
  for (size_t At = 0; (At = findTwoDashes(Text, At + 1)) != StringRef::npos;)
    if (StringRef Rest = Text.substr(At); Text[At - 1] == '\n' &&
                                          Rest.consume_front(Marker) &&
                                          (Rest.empty() || isSpace(Rest[0])))
      return At;
  return Text.size();
}

/// Likewise. A narrow count keeps the vectors full.
unsigned linesIn(StringRef Text) {
  unsigned Lines = 0;
  for (; !Text.empty(); Text = Text.substr(Block)) {
    uint8_t Some = 0;
    for (char C : Text.take_front(Block))
      Some += C == '\n';
    Lines += Some;
  }
  return Lines;
}

/// Empty if \p Document has nothing but comments.
StringRef firstLineOf(StringRef Document) {
  Document.consume_front(Marker);
  for (StringRef Line : split(Document, '\n'))
    if (Line = Line.trim(); !Line.empty() && Line[0] != '#' && Line[0] != '%')
      return Line;
  return "";
}

bool isPlainlyForAnother(StringRef FirstLine, const Scope &Run) {
  return FirstLine.consume_front("file: ") &&
         FirstLine.find_first_of(" \t\"'!&*>|") == StringRef::npos &&
         !endsInPath(Run.File, FirstLine);
}

/// For causes of a fault that an editor does not show.
StringRef hintFor(StringRef Document) {
  if (Document.contains("\n\t"))
    return " (YAML is indented with spaces, not tabs)";
  return Document.contains("\xC2\xA0") ? " (the text has a no-break space)"
                                       : "";
}

/// Reads one document. After the first fault, all of its methods do nothing.
class DocumentReader {
public:
  DocumentReader(StringRef Text, unsigned LinesBefore)
      : Copy(Text), LinesBefore(LinesBefore), Tokens(Copy, Lines) {
    Lines.setDiagHandler(
        [](const SMDiagnostic &Problem, void *Self) {
          static_cast<DocumentReader *>(Self)->fail(
              Problem.getLoc(), "not YAML: " + Problem.getMessage());
        },
        this);
  }

  void readHeader(Plan &Into) {
    bool HasVersion = false;
    yaml::Node *Root = root();
    fields(Root, "the plan", {"version", "pins"},
           [&](StringRef Key, yaml::Node *Value) {
             HasVersion |= Key == "version";
             if (Key == "version")
               readVersion(Value);
             else
               items(Value, "'pins'",
                     [&](yaml::Node *N) { Into.Pins.push_back(readPin(N)); });
           });
    if (!HasVersion)
      fail(Root, "a plan starts with 'version: " + Twine(Version) + "'");
    expectEnd();
  }

  void readSection(Section &Into) {
    yaml::Node *Root = root();
    fields(Root, "a section", {"file", "object", "phase", "policy", "callers"},
           [&](StringRef Key, yaml::Node *Value) {
             if (Key == "file")
               Into.For.File = text(Value, Key);
             else if (Key == "object")
               Into.For.Object = text(Value, Key);
             else if (Key == "phase")
               Into.For.AtLink = oneOf(Value, Key, {"compile", "link"}) == 1;
             else if (Key == "policy")
               Into.Policy = PolicyName(oneOf(Value, Key, PolicyNames));
             else
               items(Value, "'callers'",
                     [&](yaml::Node *N) { readCaller(N, Into.Entries); });
           });
    if (Into.For.File.empty() && !Into.For.AtLink)
      fail(Root, "a section needs 'file', or 'phase: link'");
    expectEnd();
  }

  /// As in "12: a pin needs 'callee'".
  std::optional<std::string> Fault;

private:
  unsigned lineAt(SMLoc At) const {
    return LinesBefore +
           (Lines.FindBufferContainingLoc(At) ? Lines.FindLineNumber(At) : 1);
  }

  unsigned lineOf(yaml::Node *N) const {
    return lineAt(N ? N->getSourceRange().Start : SMLoc());
  }

  void fail(SMLoc At, const Twine &Why) {
    if (!Fault)
      Fault = (Twine(lineAt(At)) + ": " + Why).str();
  }

  /// A missing value has its place at whatever follows, so its key stands in.
  void fail(yaml::Node *N, const Twine &Why) {
    fail(N && !isa<yaml::NullNode>(N) ? N->getSourceRange().Start : LastKey,
         Why);
  }

  yaml::Node *root() {
    Document = Tokens.begin();
    return Document->getRoot();
  }

  void expectEnd() {
    if (!Fault && ++Document != Tokens.end())
      fail(Document->getRoot(),
           "this belongs to nothing above it; check its indentation");
  }

  std::string text(yaml::Node *N, StringRef What) {
    SmallString<64> Storage;
    auto *Scalar = dyn_cast_or_null<yaml::ScalarNode>(N);
    StringRef Text = Scalar ? Scalar->getValue(Storage) : "";
    if (Text.empty())
      fail(N, "expected a name or a word for '" + What + "'");
    return Text.str();
  }

  size_t oneOf(yaml::Node *N, StringRef What, ArrayRef<StringLiteral> Words) {
    std::string Word = text(N, What);
    const auto *Found = find(Words, Word);
    if (Found != Words.end())
      return Found - Words.begin();
    fail(N, "unknown " + What + " '" + StringRef(Word).take_front(60) +
                "'; expected one of " + join(Words, ", "));
    return 0;
  }

  void fields(yaml::Node *N, StringRef What, ArrayRef<StringLiteral> Keys,
              function_ref<void(StringRef, yaml::Node *)> Read) {
    auto *Map = dyn_cast_or_null<yaml::MappingNode>(N);
    if (!Map)
      return fail(N, What + " must be 'key: value' lines, with the keys " +
                         join(Keys, ", "));
    SmallDenseSet<size_t, 8> Seen;
    for (yaml::KeyValueNode &Field : *Map) {
      size_t Key = oneOf(Field.getKey(), "key", Keys);
      if (!Seen.insert(Key).second)
        fail(Field.getKey(), "'" + Keys[Key] + "' stands twice in " + What);
      if (Fault)
        return;
      LastKey = Field.getKey()->getSourceRange().Start;
      Read(Keys[Key], Field.getValue());
      if (Fault)
        return;
    }
  }

  void items(yaml::Node *N, StringRef What,
             function_ref<void(yaml::Node *)> Read) {
    // All of its lines may have been deleted.
    if (isa_and_present<yaml::NullNode>(N))
      return;
    auto *List = dyn_cast_or_null<yaml::SequenceNode>(N);
    if (!List)
      return fail(N, What + " must be a list, with '- ' before each item");
    for (yaml::Node &Item : *List)
      if (Read(&Item); Fault)
        return;
  }

  void readVersion(yaml::Node *N) {
    unsigned Number = 0;
    if (StringRef(text(N, "version")).getAsInteger(10, Number) || Number == 0)
      fail(N, "the version must be a whole number, such as " + Twine(Version));
    else if (Number > Version)
      fail(N, "the plan has version " + Twine(Number) +
                  ", and this Inlay reads up to " + Twine(Version) +
                  "; use a newer Inlay");
  }

  Pin readPin(yaml::Node *N) {
    constexpr std::array Choices{Choice::Always, Choice::Never, Choice::Head};
    Pin P{.Line = lineOf(N)};
    bool HasChoice = false;
    fields(N, "a pin", {"callee", "caller", "inline"},
           [&](StringRef Key, yaml::Node *Value) {
             HasChoice |= Key == "inline";
             if (Key == "inline")
               P.What =
                   Choices[oneOf(Value, "choice", {"always", "never", "head"})];
             else
               (Key == "callee" ? P.Callee : P.Caller) = text(Value, Key);
           });
    if (P.Callee.empty() || !HasChoice)
      fail(N, "a pin needs 'callee' and 'inline'");
    return P;
  }

  void readCaller(yaml::Node *N, std::vector<Entry> &Into) {
    std::string Caller;
    size_t Next = Into.size();
    SmallVector<yaml::Node *> Calls;
    fields(N, "a caller", {"caller", "never", "always", "late", "head"},
           [&](StringRef Key, yaml::Node *Value) {
             if (Key == "caller") {
               Caller = text(Value, Key);
               return;
             }
             auto What = Choice(find(ChoiceNames, Key) - ChoiceNames.begin());
             items(Value, ("'" + Key + "'").str(), [&](yaml::Node *Call) {
               Into.push_back({"", text(Call, "a call"), What, lineOf(Call)});
               Calls.push_back(Call);
             });
           });
    if (Caller.empty())
      return fail(N, "these calls need a 'caller'");
    for (yaml::Node *Call : Calls) {
      Entry &E = Into[Next++];
      E.Caller = Caller;
      if (!SiteName::parse(E.Caller, E.Call))
        fail(Call, "'" + E.Call +
                       "' names no call; expected 'callee#1/2' for the first "
                       "of two, or use a pin for all calls of a function");
      else if (!Named.insert(E.name().id()).second)
        fail(Call, "'" + E.Call + "' is decided twice in '" + Caller + "'");
    }
  }

  /// The parser may read the byte after its text.
  const std::string Copy;
  const unsigned LinesBefore;
  SourceMgr Lines;
  yaml::Stream Tokens;
  yaml::document_iterator Document;
  SMLoc LastKey;
  DenseSet<Id> Named;
};

} // namespace

Expected<Plan> parsePlan(StringRef Text, StringRef Name, const Scope *Only) {
  auto Refuse = [&](const Twine &Fault) {
    return createStringError(Name + ":" + Fault);
  };
  if (Text.starts_with("\xFF\xFE") || Text.starts_with("\xFE\xFF"))
    return Refuse("1: the plan is in UTF-16; save it as UTF-8");
  if (!Text.contains('\n') && Text.contains('\r'))
    return Refuse("1: its lines end in CR alone; save it with LF or CRLF");
  Text.consume_front(ByteOrderMark);

  Plan Result;
  std::set<Scope> Scopes;
  unsigned LinesBefore = 0;
  const char *Uncounted = Text.begin();
  for (StringRef Rest = Text; !Rest.empty();) {
    StringRef Document = Rest.take_front(lengthOfDocument(Rest));
    Rest = Rest.drop_front(Document.size());
    StringRef FirstLine = firstLineOf(Document);
    bool IsHeader = Result.Header.empty();
    if (FirstLine.empty() ||
        (!IsHeader && Only && isPlainlyForAnother(FirstLine, *Only)))
      continue;
    LinesBefore += linesIn(StringRef(Uncounted, Document.begin() - Uncounted));
    Uncounted = Document.begin();

    DocumentReader Reader(Document, LinesBefore);
    if (IsHeader) {
      Result.Header = Text.drop_back(Rest.size());
      Reader.readHeader(Result);
    } else {
      Reader.readSection(Result.Sections.emplace_back());
      Result.Sections.back().Text = Document;
    }
    if (Reader.Fault)
      return Refuse(*Reader.Fault + hintFor(Document));
    if (const Scope *For = IsHeader ? nullptr : &Result.Sections.back().For;
        For && !Scopes.insert(*For).second)
      return Refuse(Twine(LinesBefore + 1) + ": a second section for '" +
                    (For->File.empty() ? "the link" : For->File) + "'");
  }
  if (Result.Header.empty())
    return Refuse("1: the plan is empty; it starts with 'version: " +
                  Twine(Version) + "'");
  return Result;
}

Expected<Plan> readPlan(StringRef Path, const Scope *Only) {
  auto Bytes = openPlan(Path);
  if (!Bytes)
    return Bytes.takeError();
  return parsePlan((*Bytes)->getBuffer(), Path, Only);
}

} // namespace inlay::plan
