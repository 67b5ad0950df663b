// Every call pays by itself, so only a budget can stop them.
// DEFINE: %{eager} = %decisions -O2 -mllvm -inline-threshold=50000

// RUN: %{eager} -DCALLER | FileCheck %s --check-prefix=CALLER
// CALLER: 'step' inlined into 'user'
// CALLER: 'step' not inlined into 'user' {{.*}} growth of the caller

// RUN: %{eager} -DMODULE | FileCheck %s --check-prefix=MODULE
// MODULE: 'step' inlined into 'user11'
// MODULE: 'step' not inlined into {{.*}} growth of the module

// RUN: %{eager} -DCYCLE | FileCheck %s --check-prefix=CYCLE
// CYCLE: not inlined into 'user' {{.*}} copies of a cycle of calls

#include "../size/Inputs/work.h"

void step(unsigned x) { TIMES16(TIMES4(WORK(x))) }

#ifdef CALLER
void user(unsigned x) { TIMES16(TIMES4(step(x);)) }
// Room in the module's budget.
void filler(void){TIMES16(TIMES16(TIMES16(WORK(1))))}
#endif

#ifdef MODULE
#define USER(n) \
  void user##n(unsigned x) { TIMES4(step(x);) }
USERS16(USER)
#endif

#ifdef CYCLE
    typedef void Next(void *, unsigned);
void pong(void *next, unsigned x);

void ping(void *next, unsigned x) {
  TIMES16(WORK(x))
  if (port)
    ((Next *)next)((void *)ping, x + 1);
  port = 1;
}

void pong(void *next, unsigned x) {
  TIMES16(WORK(x))
  if (port)
    ((Next *)next)((void *)pong, x + 2);
  port = 2;
}

void user(unsigned x) { TIMES16(ping((void *)pong, x);) }
#endif
