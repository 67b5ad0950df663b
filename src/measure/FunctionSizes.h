// What each function of an object file will add to a linked program. One
// compile can so test many decisions, as long as they are in different
// functions.

#ifndef INLAY_MEASURE_FUNCTIONSIZES_H
#define INLAY_MEASURE_FUNCTIONSIZES_H

#include "decision/Units.h"
#include "llvm/Object/ObjectFile.h"
#include <map>

namespace inlay {

struct FunctionSize {
  /// With its padding, jump tables and exception table.
  Bytes Code;
  /// Its entry in the unwind table, and in the index that the linker adds.
  Bytes Unwind;
};

/// By symbol name. Tables are found only in ELF objects that were compiled with
/// `-ffunction-sections`.
llvm::Expected<std::map<std::string, FunctionSize>>
measureFunctions(const llvm::object::ObjectFile &Object);

} // namespace inlay

#endif
