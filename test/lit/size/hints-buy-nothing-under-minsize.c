// RUN: %decisions | FileCheck %s --implicit-check-not="'step' inlined"
// CHECK: 'step' not inlined into 'user' because too costly

// Hot, hinted, free of branches and full of vectors: all that earns a bonus.

typedef int lanes __attribute__((vector_size(16)));
extern volatile lanes port;

__attribute__((hot)) inline void step(void) { port += port, port ^= port, port -= port; }

void user(int n) {
  for (int i = 0; i < n; ++i)
    for (int j = 0; j < n; ++j)
      step();
}
void (*keep)(void) = step;
extern void step(void);
