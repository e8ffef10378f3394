#pragma once

#include <cstdint>

#include "core/base/containers.hpp"

namespace brandtrace::discovery {

// Counts answers, each once. They must come in order.
class Tally {
 public:
  void add(std::uint32_t answer) {
    count_ += answer != last_ ? 1 : 0;
    last_ = answer;
  }
  std::uint32_t operator*() const { return count_; }

 private:
  std::uint32_t count_ = 0;
  std::uint32_t last_ = kNone;
};

}  // namespace brandtrace::discovery
