// Runs the script on standard input, which defines `round(seed)`.

#include "bench.h"

#include <duktape.h>

#ifdef BENCH_FIRMWARE
static duk_context *createHeap(void) { return duk_create_heap_default(); }
#else
#include <sys/mman.h>

// Duktape seeds its string hash with the address of its first allocation, so
// that one block lives at a fixed address to keep instruction counts steady.
#define HEAP_ADDRESS ((void *)0x200000000)

static void *allocate(void *HeapIsMapped, size_t Size) {
  bool *Mapped = HeapIsMapped;
  if (*Mapped)
    return malloc(Size);
  *Mapped = true;
  void *Heap = mmap(HEAP_ADDRESS, Size, PROT_READ | PROT_WRITE,
                    MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  require(Heap == HEAP_ADDRESS, "cannot place the heap");
  return Heap;
}

static void *reallocate(void *HeapIsMapped, void *Block, size_t Size) {
  (void)HeapIsMapped;
  return realloc(Block, Size);
}

static void release(void *HeapIsMapped, void *Block) {
  (void)HeapIsMapped;
  if (Block != HEAP_ADDRESS)
    free(Block);
}

static duk_context *createHeap(void) {
  static bool HeapIsMapped;
  return duk_create_heap(allocate, reallocate, release, &HeapIsMapped, NULL);
}
#endif

int main(int Argc, char **Argv) {
  Arguments Args = parseArguments(Argc, Argv);
  Buffer Script = readInput();
  duk_context *Context = createHeap();
  require(Context != NULL, "cannot create the heap");
  if (duk_peval_lstring(Context, Script.Data, Script.Size) != 0)
    require(false, duk_safe_to_string(Context, -1));

  Checksum Sum = {0};
  for (int Round = 0; Round < Args.Rounds; ++Round) {
    duk_get_global_string(Context, "round");
    duk_push_int(Context, 1 + randomBelow(&Args.Rng, 1000000));
    bool Succeeded = duk_pcall(Context, 1) == DUK_EXEC_SUCCESS;
    size_t Size = 0;
    const char *Result = duk_safe_to_lstring(Context, -1, &Size);
    require(Succeeded, Result);
    addBytes(&Sum, Result, Size);
    duk_pop(Context);
  }
  duk_destroy_heap(Context);
  free(Script.Data);
  printChecksum(&Sum);
  return 0;
}
