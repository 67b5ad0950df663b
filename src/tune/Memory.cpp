#include "tune/Memory.h"
#include "trial/Words.h"

using namespace llvm;

namespace inlay::tune {
namespace {

struct Size {
  Id Contents = 0;
  int64_t Bytes = 0;

  void fields(auto &Visit) { Visit(Contents, Bytes); }
};

struct Notes {
  /// Of all that `Best` depends on, but for its decisions.
  Id Inputs = 0;
  Picture Best{};
  std::vector<Size> Sizes{};
  std::vector<History::Entry> Tried{};

  void fields(auto &Visit) { Visit(Inputs, Best, Sizes, Tried); }
};

} // namespace

/// Sizes and gains go by the contents of functions, so they outlast an edit,
/// but not other flags.
std::string Memory::pathOf(const Unit &U) {
  return Shop.kept(
      "memory",
      plan::idOf({U.name(), hashOf(U.Sources.front()->Command.Flags)}));
}

Expected<std::vector<Picture>> Memory::recall(const PlanKeeper &Plan,
                                              std::vector<Picture> Untuned) {
  std::vector<Experiment> Batch;
  for (auto [Index, U] : enumerate(Units)) {
    std::optional<Notes> Past =
        expectedToOptional(trial::load<Notes>(pathOf(U)));
    // A new plan is a new start.
    if (Plan.earlier().Sections.empty())
      continue;
    if (Past) {
      for (Size S : Past->Sizes)
        Trials.sizesOf(Index).try_emplace(S.Contents, S.Bytes);
      // A gain may not be in the plan any more.
      erase_if(Past->Tried, [](const History::Entry &E) { return E.Gain > 0; });
      Tried.restore(Index, Past->Tried);
    }
    Experiment E{Index, Experiment::Audit, Plan.earlierOrders(U)};
    if (E.Orders.empty())
      continue;
    if (Past && Past->Inputs == plan::idOf({U.key(), Settings}) &&
        ordersOf(U, Past->Best) == E.Orders)
      Untuned[Index] = std::move(Past->Best);
    else
      Batch.push_back(std::move(E));
  }
  Expected<std::vector<Result>> Results = Trials.run(Batch);
  if (!Results)
    return Results.takeError();
  for (auto [E, R] : zip(Batch, *Results))
    if (R.End.How == Ending::OutOfTime)
      return outOfTime();
    else if (R.End.How == Ending::Done)
      Untuned[E.Unit] = std::move(R.Seen);
  return Untuned;
}

Error Memory::save(ArrayRef<Picture> Best) {
  for (auto [Index, U, Seen] : enumerate(Units, Best)) {
    Notes Now{plan::idOf({U.key(), Settings}), Seen, {}, Tried.of(Index)};
    for (auto [Contents, Bytes] : Trials.sizesOf(Index))
      Now.Sizes.push_back({Contents, Bytes});
    if (Error E = trial::save(pathOf(U), Now))
      return E;
  }
  return Error::success();
}

} // namespace inlay::tune
