// RUN: %decisions | FileCheck %s

// The bodies are alike, but only one call is longer than its body.
// CHECK-DAG: 'wide' inlined into 'many' {{.*}} -{{[0-9]+}} call
// CHECK-DAG: 'narrow' not inlined into 'few'

#include "Inputs/work.h"

void wide(int a, int b, int c, int d, int e, int f, int g, int h, int i, int j, int k, int l) {
  (void)a, (void)b, (void)c, (void)d, (void)e, (void)f, (void)g, (void)h, (void)i, (void)j, (void)k, (void)l;
  WORK(1)
  WORK(1)
}
void narrow(void) {
  WORK(1)
  WORK(1)
}

void many(void) {
  wide(1001, 1002, 1003, 1004, 1005, 1006, 1007, 1008, 1009, 1010, 1011, 1012);
  port = 0;
}
void few(void) {
  narrow();
  port = 0;
}
