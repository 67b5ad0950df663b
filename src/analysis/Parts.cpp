#include "analysis/Parts.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;

namespace inlay {

Machine machineFor(const Triple &Target) {
  unsigned Word = std::max(Target.getArchPointerBitWidth(), 16U);
  if (Target.isX86())
    return {Family::X86, Word == 64 ? 6U : 0U, Word == 64 ? 6U : 4U, Word};
  if (Target.isThumb())
    return {Family::Thumb, 4, 8, Word};
  if (Target.isRISCV())
    return {Family::RiscV, 8, 12, Word};
  if (Target.isWasm()) // It has locals without limit, and 64-bit ones.
    return {Family::Wasm, 1000, 1000, 64};
  return {Family::AArch64, Target.isARM() ? 4U : 8U, 10, Word};
}

} // namespace inlay
