#pragma once

#include <algorithm>
#include <memory>
#include <string_view>
#include <vector>

#include "core/base/buffer.hpp"

namespace brandtrace {

// Owns text. The views that it hands out stay valid until it is destroyed, also when it is moved.
class Arena {
 public:
  std::string_view keep(std::string_view text) {
    if (text.size() > free_) grow(text.size());
    const std::string_view kept(next_, text.size());
    next_ = copy_text(next_, text);
    free_ -= text.size();
    return kept;
  }

 private:
  void grow(std::size_t needed) {
    // Blocks double up to a megabyte: a folder of one-answer files has an arena for each column of each file.
    free_ = std::max(needed, std::size_t{64} << std::min<std::size_t>(blocks_.size(), 14));
    next_ = blocks_.emplace_back(std::make_unique_for_overwrite<char[]>(free_)).get();
  }

  std::vector<std::unique_ptr<char[]>> blocks_;
  char* next_ = nullptr;
  std::size_t free_ = 0;
};

}  // namespace brandtrace
