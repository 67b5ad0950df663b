// Plain values as bytes, for files that one build of Inlay writes for itself.
// A struct takes part by a member `fields(Visit)` that lists its fields.

#ifndef INLAY_TRIAL_WORDS_H
#define INLAY_TRIAL_WORDS_H

#include "support/Files.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Support/xxhash.h"

namespace inlay::trial {

template <typename T>
concept Word = std::is_integral_v<T> || std::is_enum_v<T>;

class WordWriter {
public:
  template <typename... T> void operator()(const T &...Values) {
    (put(Values), ...);
  }
  std::string Bytes;

private:
  template <typename T> void put(const T &Value) {
    if constexpr (Word<T>) {
      std::array<char, sizeof(uint64_t)> Word{};
      llvm::support::endian::write64le(Word.data(), uint64_t(Value));
      Bytes.append(Word.data(), Word.size());
    } else if constexpr (std::is_same_v<T, std::string>) {
      put(Value.size());
      Bytes += Value;
    } else if constexpr (requires { Value.size(); }) {
      put(Value.size());
      for (const auto &Item : Value)
        put(Item);
    } else {
      const_cast<T &>(Value).fields(*this);
    }
  }
};

/// Past the end it reads zeros.
class WordReader {
public:
  explicit WordReader(llvm::StringRef Bytes) : Rest(Bytes) {}
  template <typename... T> void operator()(T &...Values) { (get(Values), ...); }

private:
  uint64_t next() {
    llvm::StringRef Word = Rest.take_front(sizeof(uint64_t));
    Rest = Rest.substr(sizeof(uint64_t));
    return Word.size() == sizeof(uint64_t)
               ? llvm::support::endian::read64le(Word.data())
               : 0;
  }

  template <typename T> void get(T &Value) {
    if constexpr (Word<T>) {
      Value = T(next());
    } else if constexpr (requires { Value.size(); }) {
      uint64_t Size = next();
      Value.resize(std::min<uint64_t>(Size, Rest.size()));
      if constexpr (std::is_same_v<T, std::string>) {
        Value = Rest.take_front(Size);
        Rest = Rest.substr(Size);
      } else {
        for (auto &Item : Value)
          get(Item);
      }
    } else {
      Value.fields(*this);
    }
  }

  llvm::StringRef Rest;
};

template <typename T> std::string toBytes(const T &Value) {
  WordWriter Out;
  Out(Value);
  return std::move(Out.Bytes);
}

/// Atomically.
inline llvm::Error saveText(llvm::StringRef Path, llvm::StringRef Text) {
  return llvm::writeToOutput(Path, [&](llvm::raw_ostream &OS) {
    OS << Text;
    return llvm::Error::success();
  });
}

/// With a checksum in front.
template <typename T> std::string toFile(const T &Value) {
  std::string Bytes = toBytes(Value);
  return toBytes(llvm::xxh3_64bits(Bytes)) + Bytes;
}

template <typename T> llvm::Error save(llvm::StringRef Path, const T &Value) {
  return saveText(Path, toFile(Value));
}

template <typename T> llvm::Expected<T> load(llvm::StringRef Path) {
  auto File = llvm::MemoryBuffer::getFile(Path);
  if (!File)
    return llvm::createFileError(Path, File.getError());
  llvm::StringRef Bytes = (*File)->getBuffer();
  WordReader In(Bytes);
  uint64_t Checksum = 0;
  In(Checksum);
  if (Checksum != llvm::xxh3_64bits(Bytes.substr(sizeof Checksum)))
    return refuse(Path, "damaged");
  T Value;
  In(Value);
  return Value;
}

} // namespace inlay::trial

#endif
