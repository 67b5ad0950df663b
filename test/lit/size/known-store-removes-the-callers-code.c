// RUN: %decisions | FileCheck %s
// CHECK: 'reset' inlined into 'user' {{.*}} -{{[0-9][0-9]+}} caller's code

#include "Inputs/work.h"

void reset(int *errors) {
  WORK(1)
  WORK(2)
  *errors = 0;
}

void user(int *errors) {
  reset(errors);
  if (*errors) {
    TIMES16(WORK(3))
  }
}
