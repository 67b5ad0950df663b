// Debian's wasi-libc lacks this header. Declarations do, as nothing is linked.

#ifndef INLAY_BENCH_SETJMP_H
#define INLAY_BENCH_SETJMP_H

typedef long long jmp_buf[8];

__attribute__((returns_twice)) int setjmp(jmp_buf Buffer);
__attribute__((noreturn)) void longjmp(jmp_buf Buffer, int Value);

#endif
