#include "plugin/CostPrinter.h"
#include "plugin/HostOptions.h"
#include "plugin/Remarks.h"
#include "policy/ClassicPolicy.h"
#include "llvm/IR/AssemblyAnnotationWriter.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/FormattedStream.h"

using namespace llvm;

namespace inlay {
namespace {

std::string withSign(Points P) {
  return (P.Value < 0 ? "" : "+") + std::to_string(P.Value);
}

StringRef describe(Fate F) {
  switch (F) {
  case Fate::Ignored:
    return "ignored";
  case Fate::Folded:
    return "folded";
  case Fate::Free:
    return "free";
  case Fate::Promoted:
    return "promoted";
  case Fate::Repeated:
    return "repeated";
  case Fate::Forwarded:
    return "forwarded";
  case Fate::Kept:
    return "kept";
  }
  llvm_unreachable("every fate has a name");
}

class Annotations final : public AssemblyAnnotationWriter {
public:
  void note(const Progress &P) {
    Notes[P.Last.Inst] = {P.Last.Result, P.FoldedTo, P.CostChange,
                          P.ThresholdChange};
    Blocked = P.SoFar.Blocker.has_value();
  }
  bool empty() const { return Notes.empty(); }

  void printInfoComment(const Value &V, formatted_raw_ostream &OS) override {
    if (!isa<Instruction>(V))
      return;
    OS.PadToColumn(50) << "; ";
    auto Found = Notes.find(&V);
    if (Found == Notes.end()) {
      OS << (Blocked ? "not read" : "dead");
      return;
    }
    const Note &N = Found->second;
    OS << "cost " << withSign(N.Cost) << ", threshold " << withSign(N.Threshold)
       << ", " << describe(N.Result);
    if (N.FoldedTo)
      N.FoldedTo->printAsOperand(OS << " to ");
  }

private:
  struct Note {
    Fate Result;
    const Value *FoldedTo;
    Points Cost;
    Points Threshold;
  };
  DenseMap<const Value *, Note> Notes;
  bool Blocked = false;
};

template <typename Entry>
void printLedger(raw_ostream &OS, StringRef Title,
                 const Ledger<Entry, Points> &L) {
  OS << Title << ": " << L.total().Value << "\n";
  for (auto [Name, Amount] : L.lines())
    OS << formatv("{0,10}  {1}\n", withSign(Amount), nameOf(Name));
}

void printCall(raw_ostream &OS, CallBase &Call, ClassicPolicy &Policy) {
  Function &Callee = *Call.getCalledFunction();
  Annotations Notes;
  Verdict V = Policy.decide(Call, Detail::Figures,
                            [&](const Progress &P) { Notes.note(P); });

  OS << "Call to '" << Callee.getName() << "' in '"
     << Call.getCaller()->getName() << "':\n"
     << Call << "\n";
  if (!Notes.empty())
    Callee.print(OS, &Notes);
  if (const Figures *F = V.figures()) {
    printLedger(OS, "initial cost", F->Initial);
    printLedger(OS, "body cost", F->Body);
    printLedger(OS, "threshold", F->Threshold);
  }
  OS << "verdict: "
     << (V.shouldInline()        ? "inline "
         : V.basisAs<Deferred>() ? "defer "
                                 : "keep ")
     << summarize(V) << "\n\n";
}

} // namespace

PreservedAnalyses CostPrinterPass::run(Function &F,
                                       FunctionAnalysisManager &FAM) {
  Analyses Shared(FAM);
  ClassicPolicy Policy(Shared, classicSettingsFromHost(getInlineParams()));
  for (Instruction &I : instructions(F))
    if (auto *Call = dyn_cast<CallBase>(&I))
      if (Function *Callee = Call->getCalledFunction();
          Callee && !Callee->empty())
        printCall(OS, *Call, Policy);
  Shared.finishPass();
  return PreservedAnalyses::all();
}

} // namespace inlay
