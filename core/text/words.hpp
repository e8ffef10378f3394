#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/base/span.hpp"

namespace brandtrace {

struct Word {
  Span span;
  std::uint64_t key = 0;  // A hash of the folded spelling.
};

// Replaces the content of `words`, so that one buffer serves a whole corpus.
void split_words(std::string_view text, std::vector<Word>& words);

}  // namespace brandtrace
