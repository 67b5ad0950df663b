// The best decision about a function, which counts only under -DRIGHT.
#ifdef RIGHT
#define BEST_INLINED __attribute__((always_inline)) inline
#define BEST_KEPT __attribute__((noinline))
#else
#define BEST_INLINED
#define BEST_KEPT
#endif
