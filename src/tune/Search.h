// The search: rounds of probes, and now and then an audit.
//
// A round splices together functions from many partial compiles, so its result
// is a forecast. An audit compiles the changed units whole, as a build with the
// plan would. Only what an audit has confirmed counts as found.

#ifndef INLAY_TUNE_SEARCH_H
#define INLAY_TUNE_SEARCH_H

#include "tune/Batch.h"
#include "tune/Splice.h"
#include <set>

namespace inlay::tune {

class Search {
public:
  /// Unless \p Start is \p Audited, its sections are not those of a plan for
  /// Inlay's policy, and it takes an audit to get them.
  Search(std::vector<Picture> Start, bool Audited, const LinkFacts *Facts,
         History &Tried, Laboratory Compile);

  /// Takes over whatever \p Other does better.
  void crossWith(llvm::ArrayRef<Picture> Other);

  /// Returns false if no move was left to try.
  llvm::Expected<bool> round(unsigned Lanes, uint64_t Seed);

  /// If it finds nothing better than best(), the search goes back to that.
  llvm::Error audit();

  bool needsAudit() const { return !Unaudited.empty(); }
  int64_t forecast() const { return Now.Program.bytes(); }

  llvm::ArrayRef<Picture> best() const { return Best; }
  /// Absent until there has been an audit, if one was needed.
  std::optional<int64_t> bestBytes() const { return BestBytes; }

private:
  /// A move that has been compiled.
  struct Candidate {
    const Move *What;
    std::vector<Part> Parts{};
    int64_t Gain = 0;
  };

  std::vector<Flow> flows() const;
  std::vector<Candidate> candidatesOf(const Lane &L,
                                      const std::map<size_t, Sighting> &Seen,
                                      llvm::MutableArrayRef<Flow> Flows);
  void weigh(Candidate &C, llvm::MutableArrayRef<Flow> Flows);
  void keepWhatGains(std::vector<Candidate> Candidates);
  void take(const Part &P);

  const LinkFacts *Facts;
  History &Tried;
  Laboratory Compile;
  std::vector<Picture> Best;
  std::optional<int64_t> BestBytes;
  State Now;
  Appetite Wanted;
  std::set<size_t> Unaudited;
};

} // namespace inlay::tune

#endif
