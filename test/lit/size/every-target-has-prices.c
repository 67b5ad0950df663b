// DEFINE: %{check} = FileCheck %s --implicit-check-not="'large' inlined"
// RUN: %decisions --target=x86_64-linux-gnu | %{check}
// RUN: %decisions --target=aarch64-linux-gnu | %{check}
// RUN: %decisions --target=thumbv7m-none-eabi | %{check}
// RUN: %decisions --target=riscv32-unknown-elf | %{check}
// RUN: %decisions --target=wasm32-unknown-unknown | %{check}

// These have none of their own.
// RUN: %decisions --target=powerpc64-linux-gnu | %{check}
// RUN: %decisions --target=msp430-none-elf | %{check}

// CHECK-DAG: 'same' inlined into 'user' {{.*}} -{{[0-9]+}} call
// CHECK-DAG: 'once' inlined into 'user' {{.*}} -{{[0-9]+}} callee removed
// CHECK-DAG: 'large' not inlined into 'user' because too costly {{.*}} {{[0-9]+}} body

#include "Inputs/work.h"

unsigned same(unsigned x) { return x; }
static void once(unsigned x) {
  WORK(x)
  WORK(x)
  WORK(x)
}
static void large(unsigned x) { TIMES16(WORK(x)) }

void user(void) {
  once(same(port));
  TIMES4(large(port);)
}
