#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/text/words.hpp"

namespace brandtrace {

struct PhraseHit {
  std::uint32_t tag = 0;
  std::uint32_t first = 0;  // Indexes into the words, both inclusive.
  std::uint32_t last = 0;
};

// Finds many phrases in one pass, as whole words and whatever the case.
class PhraseSet {
 public:
  // A phrase may be added with several tags. `(a|b c)` in a pattern stands for either choice,
  // `(a|)` for an optional word. A phrase added by `add` is taken literally.
  void add(std::string_view phrase, std::uint32_t tag);
  void add_pattern(std::string_view pattern, std::uint32_t tag);

  // Replaces `hits` with every match, overlapping ones too, ordered by first word.
  void find(std::span<const Word> words, std::vector<PhraseHit>& hits) const;
};

}  // namespace brandtrace
