// Properties of the `size` and `speed` policies at every site of random
// modules. A failure prints the seed, the module and the call.

#include "Harness.h"
#include "RandomModule.h"
#include "analysis/PartCounter.h"
#include "policy/Policies.h"
#include "llvm/Support/ScopedPrinter.h"
#include <gtest/gtest.h>
#include <map>

using namespace llvm;

namespace inlay {
namespace {

constexpr unsigned Seeds = 300;

struct Case {
  Harness &Module;
  CallBase &Call;
  PolicyName Tested;

  /// Nothing is remembered from earlier decisions.
  Verdict decide(PolicyName Policy, Detail Wanted) const {
    Module.forget();
    Module.shared().finishPass();
    return Policies(Module.shared(), Policy, {getInlineParams()})
        .decide(Call, Wanted);
  }
  Verdict weigh(Detail Wanted = Detail::Figures) const {
    return decide(Tested, Wanted);
  }
};

/// Adds what only these policies read: callees that can be deleted, a few calls
/// of each, and constants in the caller's memory.
void vary(Harness &H, unsigned Seed) {
  for (auto [Index, Call] : enumerate(H.sites())) {
    if (Seed % 4 != 0 && Index % (Seed % 4 * size_t(3)) != 0) {
      Call->eraseFromParent();
      continue;
    }
    if (Seed % 5 != 0)
      Call->getCalledFunction()->setLinkage(
          Seed % 5 == 1 ? GlobalValue::LinkOnceODRLinkage
                        : GlobalValue::InternalLinkage);
    if (Index % 2 == 0)
      for (Value *Arg : Call->args())
        if (Arg->getType()->isPointerTy() && !isa<Constant>(Arg))
          new StoreInst(
              ConstantInt::get(Type::getInt64Ty(Call->getContext()), Seed % 2),
              Arg, Call->getIterator());
  }
}

/// Stops at the first site that fails.
void forEachSite(function_ref<void(const Case &)> Check) {
  for (unsigned Seed = 0; Seed < Seeds; ++Seed) {
    bool Profiled = Seed % 3 == 0;
    Harness H(randomModule(Seed, Profiled) +
              (Profiled ? ProfileSummaryIR : ""));
    vary(H, Seed);
    for (CallBase *Call : H.sites()) {
      Check({H, *Call, Seed % 7 < 4 ? PolicyName::Size : PolicyName::Speed});
      if (testing::Test::HasFailure())
        FAIL() << "seed " << Seed << ", at" << to_string(*Call) << "\n"
               << to_string(*Call->getModule());
    }
  }
}

/// The decision and its basis, without figures.
std::string ruling(const Verdict &V) {
  std::string Decision = V.shouldInline() ? "inline" : "keep";
  if (const auto *No = V.basisAs<Forbidden>())
    return Decision + ": " + stockWording(No->Reason).str();
  return V.basisAs<ByBytes>() ? Decision + " by bytes" : Decision;
}

std::optional<ByteFigures> figuresOf(const Verdict &V) {
  const auto *Sized = V.basisAs<ByBytes>();
  return Sized ? Sized->Numbers : std::nullopt;
}

TEST(ByteProperty, StoppingEarlyChangesNeitherDecisionNorBasis) {
  forEachSite([](const Case &C) {
    Verdict Full = C.weigh();
    for (Detail Mode : {Detail::Decision, Detail::FiguresIfInlined}) {
      Verdict Early = C.weigh(Mode);
      ASSERT_EQ(ruling(Early), ruling(Full));
      if (figuresOf(Early))
        EXPECT_EQ(figuresOf(Early), figuresOf(Full));
    }
  });
}

TEST(ByteProperty, LedgersSumToTheTotalThatDecides) {
  forEachSite([](const Case &C) {
    Verdict V = C.weigh();
    if (!V.basisAs<ByBytes>())
      return;
    std::optional<ByteFigures> F = figuresOf(V);
    ASSERT_TRUE(F);
    Bytes Sum;
    for (auto Line : F->Change.lines())
      Sum += Line.Amount;
    EXPECT_EQ(Sum, F->Change.total());
    EXPECT_EQ(V.shouldInline(), Sum < F->Allowance);
  });
}

TEST(ByteProperty, NeverAcceptsWhatClassicForbids) {
  forEachSite([](const Case &C) {
    Verdict Classic = C.decide(PolicyName::Classic, Detail::Figures);
    if (Classic.basisAs<Forbidden>())
      for (Detail Mode : {Detail::Decision, Detail::Figures})
        EXPECT_EQ(ruling(C.weigh(Mode)), ruling(Classic));
  });
}

TEST(ByteProperty, CalleeThatMustStayEarnsNoRemoval) {
  forEachSite([](const Case &C) {
    if (std::optional<ByteFigures> F = figuresOf(C.weigh());
        F && C.Call.getCalledFunction()->hasExternalLinkage())
      EXPECT_EQ(F->Change[ByteEntry::Removal], Bytes{});
  });
}

TEST(ByteProperty, AutoGoesByTheCallersAttributes) {
  forEachSite([](const Case &C) {
    PolicyName Meant = C.Call.getFunction()->hasOptSize() ? PolicyName::Size
                                                          : PolicyName::Speed;
    EXPECT_EQ(ruling(C.decide(PolicyName::Auto, Detail::Decision)),
              ruling(C.decide(Meant, Detail::Decision)));
  });
}

// Without this, the other properties could hold for want of cases.
TEST(ByteProperty, RandomSitesReachTheCommonRulingsAndEntries) {
  std::map<std::string, int> Seen;
  forEachSite([&](const Case &C) {
    Verdict Early = C.weigh(Detail::Decision);
    Seen["early stop"] += Early.basisAs<ByBytes>() && !figuresOf(Early);
    Verdict V = C.weigh();
    ++Seen[ruling(V)];
    if (std::optional<ByteFigures> F = figuresOf(V))
      for (auto Line : F->Change.lines())
        ++Seen[nameOf(Line.Name).str()];
  });
  for (const char *Name : {"inline by bytes", "keep by bytes", "early stop",
                           "keep: noduplicate", "keep: dynamic alloca"})
    EXPECT_GE(Seen[Name], 5) << Name;
  for (ByteEntry Entry :
       {ByteEntry::Body, ByteEntry::Call, ByteEntry::Frame,
        ByteEntry::CallerCode, ByteEntry::OtherSites, ByteEntry::Removal})
    EXPECT_GE(Seen[nameOf(Entry).str()], 5) << nameOf(Entry).str();
}

TEST(AsmStatements, AreSplitAtLinesAndSemicolons) {
  EXPECT_EQ(countAsmStatements(""), 0U);
  EXPECT_EQ(countAsmStatements(" \n\t;\n"), 0U);
  EXPECT_EQ(countAsmStatements("nop\n\tmov $0, %fs:8; nop\n"), 3U);
}

TEST(AsmStatements, LabelsCommentsAndSettingsTakeNoRoom) {
  EXPECT_EQ(countAsmStatements("again:\n# note\n// note\n.syntax unified"), 0U);
  EXPECT_EQ(countAsmStatements("again${:uid}:\nopen${"), 1U);
}

TEST(AsmStatements, InstructionAfterALabelCounts) {
  for (const char *Text : {"1: nop", "1:nop", "1: 2: nop", ".L${:uid}:\tnop"})
    EXPECT_EQ(countAsmStatements(Text), 1U) << Text;
}

TEST(AsmStatements, InstructionInTwoDialectsCountsOnce) {
  EXPECT_EQ(countAsmStatements("$(movl $1, $0$|mov $0, $1$)"), 1U);
}

TEST(AsmStatements, RepeatsMultiply) {
  EXPECT_EQ(countAsmStatements(".rept 3\nnop\n.rept 0x10\nnop\n.endr\n.endr\n"
                               "nop"),
            52U);
  EXPECT_EQ(countAsmStatements(".rept 0\nnop\n.endr"), 0U);
  EXPECT_EQ(countAsmStatements(".rept 2\n.irp r,a,b,c\npush \\r\n.endr\nnop\n"
                               ".endr"),
            8U);
  EXPECT_EQ(countAsmStatements(".endr\n.endr\nnop"), 1U);
}

TEST(AsmStatements, UnknownRepeatCountsOnce) {
  EXPECT_EQ(countAsmStatements(".rept ${0:c}\nnop\nnop\n.endr"), 2U);
}

TEST(AsmStatements, DataCountsByTheWord) {
  EXPECT_EQ(countAsmStatements(".space 401"), 101U);
  EXPECT_EQ(countAsmStatements(".byte 0x0f, 0x31"), 1U);
  EXPECT_EQ(countAsmStatements(".4byte 1, 2, 3\n.quad 4, 5\n.inst.w 6"), 8U);
}

TEST(AsmStatements, HugeCountsSaturate) {
  unsigned Most = countAsmStatements(".space 18446744073709551615");
  EXPECT_GT(Most, 10000U);
  EXPECT_GE(countAsmStatements(".rept 4294967296\n.rept 4294967296\nnop"),
            Most);
}

} // namespace
} // namespace inlay
