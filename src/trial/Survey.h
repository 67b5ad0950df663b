// What `inlay tune` and the plugin tell each other about one compile: orders go
// in, and a survey comes out.

#ifndef INLAY_TRIAL_SURVEY_H
#define INLAY_TRIAL_SURVEY_H

#include "plan/Plan.h"
#include "llvm/Support/Path.h"

namespace inlay::trial {

using plan::Id;

/// Keeps apart the calls of the modules and phases of one LTO build.
inline Id idOf(const plan::Scope &Run) {
  return plan::idOf(
      {plan::idOf(llvm::sys::path::filename(Run.File)), Run.AtLink});
}

inline Id keyOf(Id Scope, const plan::SiteName &Site) {
  return plan::idOf({Scope, Site.id()});
}

struct Order {
  Id Site = 0;
  Choice What = Choice::Never;

  void fields(auto &Visit) { Visit(Site, What); }
  friend auto operator<=>(const Order &, const Order &) = default;
};

struct Orders {
  /// Whether to ask the policy too, and to list where it disagrees. Otherwise a
  /// call without an order stays if it does so where it was written.
  bool Audit = false;
  /// Whether an audit also lists the calls on which the policy agrees.
  bool ListsAll = false;
  std::vector<Order> Calls{};
  /// The only functions to optimise, or none for all.
  std::vector<Id> Slice{};
  /// The contents of functions that need no machine code, since their size is
  /// known.
  std::vector<Id> Measured{};

  void fields(auto &Visit) { Visit(Audit, ListsAll, Calls, Slice, Measured); }
};

/// All the calls that share one name.
struct Site {
  Id Key = 0;
  Id Scope = 0;
  Id Caller = 0;
  Id Callee = 0;
  /// The order that gives the same again, unless the site is `Open`.
  Choice What = Choice::Never;
  /// Its calls fared differently, so it gets no order until a move gives one.
  bool Open = false;
  /// Pinned, forced, hot or split, and so not for tuning.
  bool Fixed = false;
  bool CalleeIsLocal = false;
  unsigned Inlined = 0;
  unsigned Kept = 0;
  /// The model's bytes: what inlining one call adds, what the cycles that it
  /// saves are worth, and the callee as a function.
  int64_t Growth = 0;
  int64_t Worth = 0;
  int64_t CalleeBytes = 0;

  void fields(auto &Visit) {
    Visit(Key, Scope, Caller, Callee, What, Open, Fixed, CalleeIsLocal, Inlined,
          Kept, Growth, Worth, CalleeBytes);
  }
};

enum class Binding {
  Local,
  /// Each file that needs it has a copy, and the link takes one.
  Shared,
  Strong,
  /// The link keeps it whether or not it is used, as it does constructors.
  Root
};

/// A function or a variable, just before machine code is made.
struct Node {
  Id Name = 0;
  /// Of its name in the object file.
  Id Symbol = 0;
  Binding Bound = Binding::Local;
  /// A hash of its code. Zero for a variable.
  Id Contents = 0;
  /// The plugin knows these only for a variable.
  int64_t Bytes = 0;
  /// In order.
  std::vector<Id> Uses{};

  void fields(auto &Visit) {
    Visit(Name, Symbol, Bound, Contents, Bytes, Uses);
  }
};

/// An order that the policy would not have given.
struct Dissent {
  std::string Caller;
  std::string Call;
  Choice What = Choice::Never;

  void fields(auto &Visit) { Visit(Caller, Call, What); }
};

/// Of one module.
struct Survey {
  std::string File{};
  bool AtLink = false;
  std::vector<Site> Sites{};
  std::vector<Node> Nodes{};
  std::vector<Dissent> Dissents{};
  /// The lines of the pins that have met a call.
  std::vector<unsigned> PinsMet{};

  void fields(auto &Visit) {
    Visit(File, AtLink, Sites, Nodes, Dissents, PinsMet);
  }
};

/// Where the survey goes that answers the orders at \p OrdersPath. A link has
/// many modules, so there this is a folder of surveys.
inline std::string surveyPath(llvm::StringRef OrdersPath) {
  return (OrdersPath + ".survey").str();
}

} // namespace inlay::trial

#endif
