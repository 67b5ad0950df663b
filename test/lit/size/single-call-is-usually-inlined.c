// RUN: %decisions | FileCheck %s
// CHECK: 'once' inlined into 'user' with (cost=-{{.*}} callee removed

#include "Inputs/work.h"

static void once(unsigned x) { TIMES16(WORK(x)) }

void user(unsigned x) {
  once(x);
  port = 0;
}
