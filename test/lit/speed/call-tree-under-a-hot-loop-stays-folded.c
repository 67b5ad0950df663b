// DEFINE: %{small} = llvm-size %t.o | awk 'NR == 2 { exit $1 > 20000 }'
// RUN: %decisions -O3 -DTOP=stage6 && %{small}
// RUN: %decisions -O3 -DTOP=stage12 && %{small}
// RUN: %decisions -O3 -DTOP=stage16 && %{small}

#ifndef TOP
#define TOP stage12
#endif
void probe(int, int);
void stage0(int);
#define STAGE(n, m)      \
  void stage##n(int x) { \
    probe(x, n);         \
    stage##m(x);         \
    probe(x, 1);         \
    probe(x, 2);         \
    stage##m(x + 1);     \
    probe(x, 3);         \
    probe(x, 4);         \
    probe(x, 5);         \
    probe(x, 6);         \
    probe(x, 7);         \
    probe(x, 8);         \
  }
// clang-format off
STAGE(1, 0) STAGE(2, 1) STAGE(3, 2) STAGE(4, 3) STAGE(5, 4) STAGE(6, 5) STAGE(7, 6) STAGE(8, 7)
STAGE(9, 8) STAGE(10, 9) STAGE(11, 10) STAGE(12, 11) STAGE(13, 12) STAGE(14, 13) STAGE(15, 14) STAGE(16, 15)
void drive(int n, int m) { for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) TOP(i ^ j); }
