#pragma once

#include <cstdint>
#include <string_view>

#include "core/base/arena.hpp"
#include "core/base/containers.hpp"

namespace brandtrace {

// Numbers distinct strings from 0, in order of first sight.
class Interner {
 public:
  std::uint32_t intern(std::string_view text) {
    const auto known = find(text);
    if (known != kNone) return known;
    strings_.insert(arena_.keep(text));
    return size() - 1;
  }

  // kNone if it was never interned.
  std::uint32_t find(std::string_view text) const {
    const auto found = strings_.find(text);
    return found == strings_.end() ? kNone : static_cast<std::uint32_t>(found - strings_.begin());
  }

  std::string_view operator[](std::uint32_t id) const { return strings_.values()[id]; }
  std::uint32_t size() const { return static_cast<std::uint32_t>(strings_.size()); }

 private:
  Arena arena_;
  HashSet<std::string_view> strings_;
};

}  // namespace brandtrace
