// RUN: %inlay c++ -std=c++20 -Oz -fverify-intermediate-code %s -o %t && %t | FileCheck %s
// RUN: %inlay c++ -std=c++20 -Os -flto=thin %s -o %t && %t | FileCheck %s
// RUN: %inlay c++ -std=c++20 -Oz -flto %s -o %t && %t | FileCheck %s
// CHECK: 1 4 9 16

#include <coroutine>
#include <cstdio>

struct Numbers {
  struct promise_type {
    int Value;
    Numbers get_return_object() { return {std::coroutine_handle<promise_type>::from_promise(*this)}; }
    std::suspend_always initial_suspend() { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    std::suspend_always yield_value(int Next) {
      Value = Next;
      return {};
    }
    void return_void() {}
    void unhandled_exception() {}
  };
  std::coroutine_handle<promise_type> Handle;
};

static Numbers squares(int Last) {
  for (int I = 1; I <= Last; ++I)
    co_yield I *I;
}

int main() {
  auto Handle = squares(4).Handle;
  for (Handle(); !Handle.done(); Handle())
    std::printf("%d ", Handle.promise().Value);
  Handle.destroy();
}
