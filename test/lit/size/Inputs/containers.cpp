#include <algorithm>
#include <cstdio>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

using Counts = std::map<std::string, int>;

struct Guard {
  ~Guard() { std::puts("left"); }
};

static std::vector<std::string> split(const char *Text) {
  std::vector<std::string> Words(1);
  for (; *Text; ++Text)
    if (*Text == ' ')
      Words.emplace_back();
    else
      Words.back() += *Text;
  return Words;
}

static int countOf(const Counts &Seen, const std::string &Word) {
  Guard G;
  if (!Seen.count(Word))
    throw std::runtime_error("no word '" + Word + "'");
  return Seen.at(Word);
}

int main() {
  std::vector<std::string> Words = split("the quick fox saw the slow dog chase the quick hare");
  Counts Seen;
  for (const std::string &Word : Words)
    ++Seen[Word];
  auto Most = std::max_element(Seen.begin(), Seen.end(), [](auto &A, auto &B) { return A.second < B.second; });
  std::printf("%zu words, most often '%s' (%d)\n", Words.size(), Most->first.c_str(), Most->second);
  try {
    return countOf(Seen, "cat");
  } catch (const std::exception &Problem) {
    std::puts(Problem.what());
  }
}
