// RUN: %decisions -fsave-optimization-record -foptimization-record-file=%t.yaml | FileCheck %s --implicit-check-not=remark:
// RUN: FileCheck %s --check-prefix=RECORD < %t.yaml

#include "Inputs/work.h"

void large(void) { TIMES16(WORK(1)) }
void nothing(void) { __asm__ volatile(""); }
__attribute__((noinline)) void pinned(void) { port = 1; }

// A refusal is reported once, whatever the number of rounds.
void refuses(void) {
  large();
  port = 0;
}
// CHECK: :[[@LINE-3]]:{{[0-9]+}}: remark: 'large' not inlined into 'refuses' because too costly to inline (cost={{[0-9]+}}, threshold={{[0-9]+}}) in bytes: {{[0-9]+}} body, -{{[0-9]+}} call
void accepts(void) {
  nothing();
  port = 0;
}
// CHECK: :[[@LINE-3]]:{{[0-9]+}}: remark: 'nothing' inlined into 'accepts' with (cost=-{{[0-9]+}}, threshold={{[0-9]+}}) in bytes: -{{[0-9]+}} call
void obeys(void) {
  pinned();
  port = 0;
}
// CHECK: :[[@LINE-3]]:{{[0-9]+}}: remark: 'pinned' not inlined into 'obeys' because it should never be inlined (cost=never): noinline

// RECORD: Name: TooCostly
// RECORD: Cost: '{{[0-9]+}}'
// RECORD: Threshold: '{{[0-9]+}}'
// RECORD: Name: Inlined
// RECORD: Cost: '-{{[0-9]+}}'
