#ifndef INLAY_BENCH_WORLD_H
#define INLAY_BENCH_WORLD_H

#include "text.h"

#include <algorithm>
#include <cereal/types/array.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/memory.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>
#include <iostream>

struct Faction {
  std::string Name;
  int Standing = 0;

  template <typename Archive> void serialize(Archive &Ar) {
    Ar(CEREAL_NVP(Name), CEREAL_NVP(Standing));
  }
};

struct Character {
  std::string Name;
  std::array<int, 3> Position{};
  std::optional<std::string> Title;
  std::map<std::string, int> Inventory;
  std::shared_ptr<Faction> Allegiance;

  template <typename Archive> void serialize(Archive &Ar, uint32_t) {
    Ar(CEREAL_NVP(Name), CEREAL_NVP(Position), CEREAL_NVP(Title),
       CEREAL_NVP(Inventory), CEREAL_NVP(Allegiance));
  }
};

using World = std::vector<Character>;

/// Unlike std::stringbuf, this is compiled with the program.
class MemoryFile : public std::streambuf {
public:
  /// Ends writing and starts reading.
  std::string_view rewind() {
    setg(Bytes.data(), Bytes.data(), Bytes.data() + Bytes.size());
    return {Bytes.data(), Bytes.size()};
  }

protected:
  int_type overflow(int_type Byte) override {
    Bytes.push_back(traits_type::to_char_type(Byte));
    return Byte;
  }

  std::streamsize xsputn(const char *Data, std::streamsize Size) override {
    Bytes.insert(Bytes.end(), Data, Data + Size);
    return Size;
  }

  std::streamsize xsgetn(char *Data, std::streamsize Size) override {
    Size = std::min<std::streamsize>(Size, egptr() - gptr());
    std::copy_n(gptr(), Size, Data);
    gbump(static_cast<int>(Size));
    return Size;
  }

private:
  std::vector<char> Bytes;
};

/// Saves a world, adds the file to the checksum and loads it again.
template <typename Output, typename Input>
World roundTrip(const World &Saved, Checksum &Sum) {
  MemoryFile Contents;
  std::iostream File(&Contents);
  {
    Output Writer(File);
    Writer(cereal::make_nvp("World", Saved));
  }
  addText(Sum, Contents.rewind());
  World Loaded;
  Input Reader(File);
  Reader(cereal::make_nvp("World", Loaded));
  return Loaded;
}

World throughBinary(const World &Saved, Checksum &Sum);
World throughJson(const World &Saved, Checksum &Sum);
World throughXml(const World &Saved, Checksum &Sum);

#endif
