// What to try next.
//
// A move flips one call, or all calls of one callee, in one caller or in the
// whole program. Only the last kind can remove a function, or make a new one
// pay. Once those are tried, random mixes of neighbouring moves lead out of
// local optima.
//
// The model gives each move a gain and a doubt, and an earlier measurement of
// the same move takes its place. Kinds of moves that keep their promises in
// this program are trusted more. Moves are ranked by what they can be expected
// to save, given that a loss is simply not kept, for each byte of code that has
// to be compiled to find out.

#ifndef INLAY_TUNE_MOVES_H
#define INLAY_TUNE_MOVES_H

#include "tune/State.h"

namespace inlay::tune {

struct Flip {
  size_t Unit = 0;
  trial::Site At;
  Choice To = Choice::Never;
};

struct Move {
  /// What a kind is made of.
  static constexpr unsigned Inlines = 1, Keeps = 2, AddsOrRemoves = 4,
                            Gains = 8, Mixes = 16, Repeats = 32, Kinds = 64;

  llvm::SmallVector<Flip, 1> Flips;
  /// The expected saving: by the model, and given how such moves have fared.
  double Claim = 0;
  double Promise = 0;
  /// The bytes of the functions that it changes, and some for its own sake.
  double Work = 0;
  unsigned Kind = 0;

  double rank() const { return Promise / Work; }
};

/// What moves have gained when they were measured.
class History {
public:
  struct Entry {
    Id Move = 0;
    /// Of the code that it was measured in.
    Id Context = 0;
    int64_t Gain = 0;
    unsigned Times = 0;

    void fields(auto &Visit) { Visit(Move, Context, Gain, Times); }
  };

  explicit History(size_t Units) : ByUnit(Units) {}

  /// The entry that \p Flips would get now, but for its gain.
  static Entry entryFor(llvm::ArrayRef<Flip> Flips, const State &Now,
                        llvm::MutableArrayRef<Flow> Flows);
  const Entry *find(size_t Unit, Id Move) const;
  void add(llvm::ArrayRef<Flip> Flips, int64_t Gain, const State &Now,
           llvm::MutableArrayRef<Flow> Flows);

  void judge(const Move &M, int64_t Gain);
  /// What moves of this \p Kind have gained for each byte that they claimed.
  double trustIn(unsigned Kind) const;

  std::vector<Entry> of(size_t Unit) const;
  void restore(size_t Unit, llvm::ArrayRef<Entry> Entries);

private:
  struct Record {
    double Claimed = 0;
    double Gained = 0;
  };

  std::array<Record, Move::Kinds> Records;
  /// A move is filed under the unit of its first flip.
  std::vector<llvm::DenseMap<Id, Entry>> ByUnit;
};

/// The best first. None of them has been measured in the code as it is now.
std::vector<Move> proposeMoves(const State &Now,
                               llvm::MutableArrayRef<Flow> Flows,
                               const History &Tried, uint64_t Seed);

} // namespace inlay::tune

#endif
