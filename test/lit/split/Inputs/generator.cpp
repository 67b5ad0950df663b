#include "slow.h"
#include <coroutine>

struct Generator {
  struct promise_type {
    int value;
    Generator get_return_object() { return {Handle::from_promise(*this)}; }
    std::suspend_always initial_suspend() { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    std::suspend_always yield_value(int next) {
      value = next;
      return {};
    }
    void return_void() {}
    void unhandled_exception() {}
  };
  using Handle = std::coroutine_handle<promise_type>;
  Handle handle;
};

int calls;

int next(int x) {
  if (RARELY(++calls % 3 == 0)) {
    SLOW(x)
  }
  return x + calls;
}

Generator count() {
  OFTEN (i) {
    if (RARELY(i == 3)) {
      SLOW(i)
    }
    co_yield next(i);
  }
}

int main() {
  Generator numbers = count();
  for (numbers.handle.resume(); !numbers.handle.done(); numbers.handle.resume())
    STEP(numbers.handle.promise().value)
  numbers.handle.destroy();
}
