// RUN: %decisions | FileCheck %s --implicit-check-not="' inlined into"

// Each has one call, and would go.
// CHECK-DAG: 'resumes' not inlined into 'user' because it should never be inlined
// CHECK-DAG: 'grows' not inlined into 'user' because it should never be inlined
// CHECK-DAG: 'newer' not inlined into 'user' because it should never be inlined
// CHECK-DAG: 'if_asked' not inlined into 'user' because it should never be inlined

__attribute__((returns_twice)) int mark(void);
void fill(void *);

static void resumes(void) {
  if (mark())
    fill(0);
}
static void grows(int n) { fill(__builtin_alloca(n)); }
__attribute__((target("avx2"))) static void newer(void) { __builtin_ia32_vzeroupper(); }

// LLVM would copy the call to `mark` before it folds the load.
void if_asked(volatile int *flags, int *asked) {
  *flags = 0;
  if (*asked)
    mark();
}

void user(int n, int *asked) {
  resumes();
  grows(n);
  newer();
  *asked = 0;
  if_asked(asked, asked);
}
