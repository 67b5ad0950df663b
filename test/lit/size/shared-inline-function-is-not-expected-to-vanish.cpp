// RUN: %decisions | FileCheck %s --implicit-check-not="'{{.*}}mix{{.*}}' inlined"
// CHECK: '{{.*}}mix{{.*}}' not inlined into '{{.*}}' because too costly

// Another file may well call it too, which none can if it is local.
// RUN: %decisions -Dinline=static | FileCheck %s --check-prefix=LOCAL
// LOCAL: '{{.*}}mix{{.*}}' inlined into

#include "Inputs/work.h"

inline void mix(unsigned X) { TIMES16(TIMES4(WORK(X))) }

void user(unsigned X) {
  mix(X);
  port = 0;
}
