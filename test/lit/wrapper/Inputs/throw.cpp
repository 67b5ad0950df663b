#include <cstdio>
#include <stdexcept>

int main() try {
  throw std::runtime_error("right");
} catch (const std::exception &Problem) {
  std::puts(Problem.what());
}
