// DEFINE: %{cc} = %inlay cc --target=x86_64-linux-gnu -ffreestanding -Wno-psabi -S -emit-llvm %s -o %t.ll
// RUN: %{cc} -O2 %remarks | FileCheck %s --check-prefixes=SAID,LATE
// RUN: FileCheck %s --check-prefixes=CHECK,OPT < %t.ll
// RUN: %{cc} -Oz && FileCheck %s < %t.ll
// RUN: %{cc} -O0 %remarks | FileCheck %s --check-prefix=SAID
// RUN: FileCheck %s < %t.ll
// RUN: %{cc} -O2 --inlay-policy=classic %remarks | not grep 'other registers'

#include <immintrin.h>

#define FORCED static inline __attribute__((always_inline))
#define AVX2 __attribute__((target("avx2")))

typedef long Pair __attribute__((vector_size(16)));
typedef long Quad __attribute__((vector_size(32)));
typedef long Octet __attribute__((vector_size(64)));

Pair pair(long);
Quad quad(long);
Octet octet(long);
extern Quad (*hook)(long);

FORCED long narrow(long x) { return pair(x)[1]; }
FORCED long total(long x) { return quad(x)[3]; }
FORCED long nested(long x) { return total(x) + 1; }
FORCED long hooked(long x) { return hook(x)[3]; }
FORCED AVX2 long widest(long x) { return octet(x)[7]; }
FORCED AVX2 long apply(long (*function)(long), long x) { return function(x); }
long unforced(long x) { return quad(x)[2]; }

// SAID-DAG: 'total' not inlined into 'direct' {{.*}} would pass vectors in other registers
// CHECK-LABEL: define {{.*}} @direct(
// CHECK: call {{.*}} @total(
AVX2 long direct(long x) { return total(x); }

// CHECK-LABEL: define {{.*}} @deep(
// CHECK: call {{.*}} @nested(
AVX2 long deep(long x) { return nested(x); }

// CHECK-LABEL: define {{.*}} @indirect(
// CHECK: call {{.*}} @hooked(
AVX2 long indirect(long x) { return hooked(x); }

// CHECK-LABEL: define {{.*}} @flat(
// CHECK: call {{.*}} @unforced(
AVX2 __attribute__((flatten)) long flat(long x) { return unforced(x); }

// By itself this caller would leave its widest registers unused.
// CHECK-LABEL: define {{.*}} @modest(
// CHECK: call {{.*}} @widest(
__attribute__((target("arch=skylake-avx512"))) long modest(long x) { return widest(x); }

// LATE-DAG: 'total' not inlined into '{{apply|callback}}' {{.*}} other registers
// OPT-LABEL: define {{.*}} @callback(
// OPT-NOT: @quad(
// OPT: ret
AVX2 long callback(long x) { return apply(total, x); }

// CHECK-LABEL: define {{.*}} @same_registers(
// CHECK: call {{.*}} @pair(
AVX2 long same_registers(long x) { return narrow(x); }

// CHECK-LABEL: define {{.*}} @same_features(
// CHECK: call {{.*}} @quad(
long same_features(long x) { return nested(x); }

// CHECK-LABEL: define {{.*}} @intrinsics(
// CHECK-NOT: @_mm
// CHECK: ret
__attribute__((target("avx512f"))) int intrinsics(const __m256i *p) {
  return _mm_cvtsi128_si32(_mm256_extracti128_si256(_mm256_abs_epi8(*p), 1));
}
