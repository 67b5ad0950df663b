// Runs googletest's samples repeatedly in shuffled order, with one test of our
// own that fails, so that the code which explains failures runs too.

#include "text.h"

#include <gtest/gtest.h>
#include <map>
#include <vector>

namespace {

Random Rng;

/// Stands in for the default printer, whose output contains timings.
class ChecksumListener : public testing::EmptyTestEventListener {
public:
  explicit ChecksumListener(Checksum &Sum) : Sum(Sum) {}

  void OnTestPartResult(const testing::TestPartResult &Part) override {
    addText(Sum, Part.message());
  }

  void OnTestEnd(const testing::TestInfo &Test) override {
    addText(Sum, Test.name());
    addNumber(&Sum, Test.result()->Passed());
  }

private:
  Checksum &Sum;
};

TEST(Failure, ExplainsTheDifference) {
  std::string Expected, Actual;
  std::map<std::string, std::vector<int>> Lines, NoLines;
  for (int Line = 0; Line < 40; ++Line) {
    std::string Word = randomWord(&Rng);
    Expected += Word + '\n';
    if (randomBelow(&Rng, 8) > 0)
      Actual += Word + '\n';
    else
      Lines[Word].push_back(Line);
  }
  EXPECT_EQ(Expected, Actual);
  EXPECT_EQ(Lines, NoLines);
}

} // namespace

int main(int Argc, char **Argv) {
  Arguments Args = parseArguments(Argc, Argv);
  Rng = Args.Rng;
  testing::InitGoogleTest();
  GTEST_FLAG_SET(repeat, Args.Rounds);
  GTEST_FLAG_SET(shuffle, true);
  GTEST_FLAG_SET(random_seed, 1 + randomBelow(&Rng, 9999));
  GTEST_FLAG_SET(stack_trace_depth, 0);

  Checksum Sum{};
  auto &Listeners = testing::UnitTest::GetInstance()->listeners();
  delete Listeners.Release(Listeners.default_result_printer());
  Listeners.Append(new ChecksumListener(Sum));
  addNumber(&Sum, RUN_ALL_TESTS());
  printChecksum(&Sum);
}
