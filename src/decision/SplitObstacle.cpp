#include "decision/SplitObstacle.h"
#include "llvm/Support/ErrorHandling.h"

namespace inlay {

llvm::StringRef describe(SplitObstacle Reason) {
  switch (Reason) {
  case SplitObstacle::VarArgs:
    return "it takes variable arguments";
  case SplitObstacle::MustTail:
    return "it makes a musttail call";
  case SplitObstacle::ReturnsTwice:
    return "it calls a function that returns twice";
  case SplitObstacle::Coroutine:
    return "it is a coroutine";
  case SplitObstacle::TiedToFrame:
    return "it reads or resizes its stack frame";
  case SplitObstacle::ComputedJump:
    return "it jumps to the address of a label";
  case SplitObstacle::Funclets:
    return "it handles exceptions in funclets";
  case SplitObstacle::Unmovable:
    return "it has an operation that must not move to another function";
  case SplitObstacle::Convention:
    return "it is called in a special way";
  case SplitObstacle::SharedHandler:
    return "its slow path shares an exception handler with its fast path";
  case SplitObstacle::ValuesThatCannotPass:
    return "its slow path exchanges vectors or too many values with its fast "
           "path";
  }
  llvm_unreachable("every obstacle has a description");
}

} // namespace inlay
