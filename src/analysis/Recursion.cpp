#include "analysis/Recursion.h"
#include "llvm/Analysis/LazyCallGraph.h"

using namespace llvm;

namespace inlay {

std::vector<Component> componentsOf(Module &M, FunctionAnalysisManager &FAM) {
  LazyCallGraph Graph(M, [&](Function &F) -> TargetLibraryInfo & {
    return FAM.getResult<TargetLibraryAnalysis>(F);
  });
  Graph.buildRefSCCs();
  std::vector<Component> Components;
  for (LazyCallGraph::RefSCC &Referring : Graph.postorder_ref_sccs())
    for (LazyCallGraph::SCC &Calling : Referring) {
      LazyCallGraph::Node &First = *Calling.begin();
      const LazyCallGraph::Edge *Self = First->lookup(First);
      bool Recursive = Calling.size() > 1 || (Self && Self->isCall());
      Component &C = Components.emplace_back(
          Component{{}, Recursive, Recursive || Self || Referring.size() > 1});
      for (LazyCallGraph::Node &Member : Calling)
        C.Members.push_back(&Member.getFunction());
    }
  return Components;
}

} // namespace inlay
