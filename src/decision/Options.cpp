#include "decision/Options.h"
#include "llvm/Support/Allocator.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/StringSaver.h"

using namespace llvm;

namespace inlay {
namespace {

bool setPolicy(Options &O, StringRef Value) {
  const auto *Found = find(PolicyNames, Value);
  if (Found == PolicyNames.end())
    return false;
  O.Policy = PolicyName(Found - PolicyNames.begin());
  return true;
}

bool setPartial(Options &O, StringRef Value) {
  O.Partial = Value == "off"     ? Splitting::Off
              : Value == "force" ? Splitting::Forced
                                 : Splitting::On;
  return O.Partial != Splitting::On || Value == "on";
}

bool setFullCost(Options &O, StringRef Value) {
  O.FullCost = Value == "1" || Value == "true";
  return O.FullCost || Value == "0" || Value == "false";
}

template <std::string Options::*Field>
bool setText(Options &O, StringRef Value) {
  O.*Field = Value;
  return !Value.empty();
}

constexpr OptionSpec Table[] = {
    {"policy", "NAME", "auto, classic, size or speed",
     "How to decide: auto (default), classic, size or speed", true, setPolicy},
    {"plan", "FILE", "the path of a plan",
     "Follow the decisions that are pinned or tuned in this plan", true,
     setText<&Options::Plan>},
    {"plan-hash", "TEXT", "any text that changes with the plan",
     "For build caches: changes with the plan (default: its hash)", true,
     [](Options &, StringRef) { return true; }},
    {"trial", "FILE", "a file of orders from inlay tune",
     "For inlay tune: carry out these orders, and measure", true,
     setText<&Options::Trial>},
    {"partial", "MODE", "on, off or force",
     "Partial inlining: on (default), off, or force it for testing", true,
     setPartial},
    {"full-cost", "", "true or false",
     "Finish every analysis, even once the answer is certain", true,
     setFullCost},
    {"record", "DIR", "a folder",
     "Store the decisions there, for explain, diff and report", true,
     setText<&Options::Record>},
    {"output", "PATH", "the file that is being made",
     "For records and plans: the file being made (default: as in -o)", true,
     setText<&Options::Output>},
    {"system", "DIRS", "folders, separated by ':'",
     "For records: whose headers are not yours (default: as in -isystem)", true,
     setText<&Options::SystemFolders>},
    {"stamp", "TEXT", "any text that changes with the plugin",
     "For the ThinLTO cache: changes with the plugin (default: its age)", true,
     [](Options &, StringRef) { return true; }},
    {"clang", "PATH", "the name or path of a clang",
     "The clang to run, in place of the one that Inlay finds", false,
     setText<&Options::Clang>},
};

Error unknownOption(StringRef Name, StringRef Prefix) {
  const OptionSpec *Nearest =
      min_element(Table, [&](const auto &A, const auto &B) {
        return Name.edit_distance(A.Name) < Name.edit_distance(B.Name);
      });
  std::string Message = ("unknown option '" + Prefix + Name + "'; ").str();
  raw_string_ostream OS(Message);
  if (Name.edit_distance(Nearest->Name) <= Nearest->Name.size() / 2) {
    OS << "did you mean '" << Prefix << Nearest->Name << "'?";
  } else {
    OS << "the options are ";
    interleaveComma(Table, OS,
                    [&](const OptionSpec &S) { OS << Prefix << S.Name; });
  }
  return createStringError(Message);
}

} // namespace

StringRef nameOf(PolicyName Policy) { return PolicyNames[size_t(Policy)]; }

ArrayRef<OptionSpec> optionTable() { return Table; }

Expected<Setting> parseSetting(StringRef Text, StringRef Prefix) {
  StringRef Name = Text.split('=').first;
  StringRef Value = Text.split('=').second;
  const OptionSpec *Spec =
      find_if(Table, [&](const OptionSpec &S) { return S.Name == Name; });
  if (Spec == std::end(Table))
    return unknownOption(Name, Prefix);
  if (Value.empty() && !Spec->ValueName.empty())
    return createStringError("'" + Prefix + Name +
                             "' needs a value after '=': " + Spec->Expected);
  if (Value.empty())
    Value = "true";
  if (Options Scratch; !Spec->Set(Scratch, Value))
    return createStringError("invalid value '" + Value + "' for '" + Prefix +
                             Name + "'; expected " + Spec->Expected);
  return Setting{Spec, Value.str()};
}

Expected<std::vector<Setting>> parseSettings(StringRef Text) {
  BumpPtrAllocator Storage;
  StringSaver Saver(Storage);
  SmallVector<const char *> Words;
  cl::TokenizeGNUCommandLine(Text, Saver, Words);
  std::vector<Setting> Settings;
  for (const char *Word : Words) {
    Expected<Setting> S = parseSetting(Word, "");
    if (!S)
      return S.takeError();
    Settings.push_back(std::move(*S));
  }
  return Settings;
}

Expected<std::vector<Setting>> settingsFromEnvironment() {
  auto Settings =
      parseSettings(sys::Process::GetEnv(OptionsVariable).value_or(""));
  if (!Settings)
    return createStringError(OptionsVariable + ": " +
                             toString(Settings.takeError()));
  return Settings;
}

Options applySettings(ArrayRef<Setting> Settings) {
  Options Result;
  for (const Setting &S : Settings)
    S.Spec->Set(Result, S.Value);
  return Result;
}

} // namespace inlay
