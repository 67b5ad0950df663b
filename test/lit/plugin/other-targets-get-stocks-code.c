// DEFINE: %{target} =
// DEFINE: %{flags} = --target=%{target} -Os -c %s -Rpass=inline -Rpass-missed=inline
// DEFINE: %{compare} = %clang %{flags} -o %t.stock.o 2> %t.stock && %classic-cc %{flags} -o %t.inlay.o 2> %t.inlay && diff %t.stock %t.inlay && cmp %t.stock.o %t.inlay.o

// REDEFINE: %{target} = aarch64-linux-gnu
// RUN: %{compare}
// RUN: FileCheck %s --check-prefix=HARD < %t.inlay
// HARD: remark: 'blend' inlined into 'user'

// In software, each operation is a call.
// REDEFINE: %{target} = thumbv7m-none-eabi
// RUN: %{compare}
// RUN: FileCheck %s --check-prefix=SOFT < %t.inlay
// SOFT: remark: 'blend' not inlined into 'user' because too costly

float blend(float a, float b, float t) { return (a / t - b) / (t + a) * b; }

float user(float a, float b) { return blend(a, b, b); }
