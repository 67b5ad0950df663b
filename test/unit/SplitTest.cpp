// Carries out every split of random functions. A failure prints the seed and
// the module.

#include "Harness.h"
#include "RandomModule.h"
#include "cost/Cuts.h"
#include "split/Outline.h"
#include "llvm/Support/ScopedPrinter.h"
#include <gtest/gtest.h>

using namespace llvm;

namespace inlay {
namespace {

constexpr unsigned Seeds = 300;

/// Each split gets a fresh module. Returns how many there were.
unsigned forEachSplit(bool StartsOver,
                      function_ref<void(Function &, const Split &)> Check) {
  unsigned Count = 0;
  for (unsigned Seed = 0; Seed < Seeds; ++Seed)
    for (unsigned Index = 0;; ++Index) {
      Harness H(randomModule(Seed, /*Counts=*/false));
      Function &F = *H.site().getCalledFunction();
      const auto &All = splitsOf(F, H.shared(), /*Eager=*/true).Candidates;
      if (Index == All.size())
        break;
      if (All[Index].StartsOver != StartsOver)
        continue;
      ++Count;
      std::string Before = to_string(F);
      Check(F, All[Index]);
      EXPECT_FALSE(verifyModule(*F.getParent(), &errs()));
      if (testing::Test::HasFailure()) {
        ADD_FAILURE() << "seed " << Seed << "\n" << Before;
        return Count;
      }
    }
  return Count;
}

bool calls(const Function &Caller, const Function &Callee) {
  return any_of(Callee.users(), [&](const User *U) {
    return isa<CallBase>(U) && cast<CallBase>(U)->getFunction() == &Caller;
  });
}

TEST(SplitProperty, OutliningLeavesValidCodeAndOneCallForEachRegion) {
  unsigned Count = forEachSplit(false, [](Function &F, const Split &How) {
    SmallVector<Function *, 1> Rests = outline(F, How, {});
    ASSERT_EQ(Rests.size(), How.Regions.size());
    for (Function *Rest : Rests)
      EXPECT_TRUE(Rest->hasOneUse() && calls(F, *Rest));
  });
  EXPECT_GT(Count, 50U);
}

TEST(SplitProperty, HeadThatStartsOverLeavesTheOriginalAlone) {
  unsigned Count = forEachSplit(true, [](Function &F, const Split &How) {
    std::string Before = to_string(F);
    Function *Head = copyHead(F, How);
    EXPECT_EQ(to_string(F), Before);
    EXPECT_TRUE(calls(*Head, F));
  });
  EXPECT_GT(Count, 5U);
}

} // namespace
} // namespace inlay
