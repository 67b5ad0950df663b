// libstdc++ is built with exceptions, so one std::vector would bring the
// unwinder into a program that has none. These replace the functions that
// throw.

#include <cstdlib>
#include <new>

void *operator new(std::size_t Size) {
  void *Block = std::malloc(Size ? Size : 1);
  if (!Block)
    std::abort();
  return Block;
}

void *operator new[](std::size_t Size) { return operator new(Size); }

void *operator new(std::size_t Size, const std::nothrow_t &) noexcept {
  return std::malloc(Size ? Size : 1);
}

void operator delete(void *Block) noexcept { std::free(Block); }
void operator delete[](void *Block) noexcept { std::free(Block); }

// All of the library's functexcept.o, which would otherwise clash with these.
namespace std {
void __throw_bad_alloc() { abort(); }
void __throw_bad_array_new_length() { abort(); }
void __throw_bad_cast() { abort(); }
void __throw_bad_exception() { abort(); }
void __throw_bad_typeid() { abort(); }
void __throw_domain_error(const char *) { abort(); }
void __throw_invalid_argument(const char *) { abort(); }
void __throw_length_error(const char *) { abort(); }
void __throw_logic_error(const char *) { abort(); }
void __throw_out_of_range(const char *) { abort(); }
void __throw_overflow_error(const char *) { abort(); }
void __throw_range_error(const char *) { abort(); }
void __throw_runtime_error(const char *) { abort(); }
void __throw_underflow_error(const char *) { abort(); }
void __throw_out_of_range_fmt(const char *, ...) { abort(); }
void __throw_bad_function_call() { abort(); }
} // namespace std
