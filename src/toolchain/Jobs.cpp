#include "toolchain/Jobs.h"
#include "support/Compat.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Threading.h"
#include <csignal>
#include <fcntl.h>
#include <map>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace inlay {
namespace {

constexpr std::array Interrupts{SIGINT, SIGTERM, SIGHUP};
constexpr timespec Tick{0, 50'000'000};

struct Running {
  const Job *What;
  size_t Index;
  std::string Log;
};

Expected<pid_t> start(const Running &R, sigset_t Mask) {
  for (int Signal : Interrupts)
    sigdelset(&Mask, Signal);
  posix_spawn_file_actions_t Files;
  posix_spawn_file_actions_init(&Files);
  posix_spawn_file_actions_addopen(&Files, STDIN_FILENO, R.What->Input.c_str(),
                                   O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&Files, STDOUT_FILENO, R.Log.c_str(),
                                   O_WRONLY | O_CREAT, S_IRUSR | S_IWUSR);
  posix_spawn_file_actions_adddup2(&Files, STDOUT_FILENO, STDERR_FILENO);
  if (!R.What->Folder.empty())
    posix_spawn_file_actions_addchdir_np(&Files, R.What->Folder.c_str());
  posix_spawnattr_t Attributes;
  posix_spawnattr_init(&Attributes);
  posix_spawnattr_setsigmask(&Attributes, &Mask);
  posix_spawnattr_setflags(&Attributes, POSIX_SPAWN_SETSIGMASK);

  std::vector<const char *> Argv;
  Argv.reserve(R.What->Line.size() + 1);
  for (const std::string &Word : R.What->Line)
    Argv.push_back(Word.c_str());
  Argv.push_back(nullptr);
  pid_t Child = 0;
  int Problem = posix_spawnp(&Child, Argv[0], &Files, &Attributes,
                             const_cast<char *const *>(Argv.data()), environ);
  posix_spawnattr_destroy(&Attributes);
  posix_spawn_file_actions_destroy(&Files);
  if (Problem)
    return createStringError(R.What->Title + ": cannot run '" + Argv[0] +
                             "' in '" +
                             (R.What->Folder.empty() ? "." : R.What->Folder) +
                             "': " + sys::StrError(Problem));
  return Child;
}

Error failure(const Running &R, int Status) {
  std::string Message = R.What->Title + " failed";
  if (WIFSIGNALED(Status))
    Message += std::string(" (") + strsignal(WTERMSIG(Status)) + ")";
  if (auto Log = MemoryBuffer::getFile(R.Log); Log && (*Log)->getBufferSize())
    Message += ":\n" + (*Log)->getBuffer().rtrim().str();
  return createStringError(Message);
}

/// A hang-up is none under nohup.
sigset_t interrupts() {
  sigset_t Set;
  sigemptyset(&Set);
  for (int Signal : Interrupts)
    if (struct sigaction Now{}; sigaction(Signal, nullptr, &Now) == 0 &&
                                (Now.sa_handler != SIG_IGN || Signal != SIGHUP))
      sigaddset(&Set, Signal);
  return Set;
}

} // namespace

void deferInterrupts() {
  sigset_t Set = interrupts();
  sigprocmask(SIG_BLOCK, &Set, nullptr);
}

Expected<std::unique_ptr<Scratch>> Scratch::create(const Twine &Stem) {
  SmallString<128> Folder;
  std::error_code Problem = sys::fs::createUniqueDirectory(Stem, Folder);
  if (!Problem)
    Problem = sys::fs::make_absolute(Folder);
  if (Problem)
    return createFileError(Folder, Problem);
  return std::unique_ptr<Scratch>(new Scratch(Folder));
}

Scratch::~Scratch() { std::ignore = sys::fs::remove_directories(Folder); }

std::string Scratch::newPath(StringRef Extension) {
  return (Folder + "/" + Twine(Paths++) + Extension).str();
}

Error runJobs(ArrayRef<Job> Jobs, unsigned Parallel, Scratch &Logs,
              const JobEvents &Events) {
  const sigset_t Stopping = interrupts();
  sigset_t Awaited = Stopping;
  sigset_t Before;
  sigaddset(&Awaited, SIGCHLD);
  // A parent may have left it ignored, and then no child would be reported.
  signal(SIGCHLD, SIG_DFL);
  sigprocmask(SIG_BLOCK, &Awaited, &Before);
  std::map<pid_t, Running> Children;
  auto Stop = compat::onExit([&] {
    for (const auto &Child : Children) {
      kill(Child.first, SIGTERM);
      waitpid(Child.first, nullptr, 0);
    }
    sigprocmask(SIG_SETMASK, &Before, nullptr);
  });

  auto End = [&](const Running &R, Error Problem) {
    std::ignore = sys::fs::remove(R.Log);
    return Events.Ended ? Events.Ended(R.Index, std::move(Problem))
                        : std::move(Problem);
  };
  size_t Most = hardware_concurrency(Parallel).compute_thread_count();
  for (size_t Next = 0; Next < Jobs.size() || !Children.empty();) {
    // First, since Ctrl-C also reaches the children, and makes them fail.
    if (const timespec AtOnce{}; sigtimedwait(&Stopping, nullptr, &AtOnce) > 0)
      return createStringError("interrupted");
    if (Events.GoesOn && !Events.GoesOn())
      break;
    int Status = 0;
    if (Next < Jobs.size() && Children.size() < Most) {
      Events.Starting(Next);
      Running R{&Jobs[Next], Next, Logs.newPath(".log")};
      ++Next;
      if (Expected<pid_t> Child = start(R, Before))
        Children.emplace(*Child, R);
      else if (Error E = End(R, Child.takeError()))
        return E;
    } else if (pid_t Child = waitpid(-1, &Status, WNOHANG); Child > 0) {
      if (auto Done = Children.extract(Child))
        if (Error E = End(Done.mapped(), Status ? failure(Done.mapped(), Status)
                                                : Error::success()))
          return E;
    } else if (is_contained(Interrupts,
                            sigtimedwait(&Awaited, nullptr, &Tick))) {
      return createStringError("interrupted");
    }
  }
  return Error::success();
}

} // namespace inlay
