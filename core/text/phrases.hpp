#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "core/base/containers.hpp"
#include "core/text/words.hpp"

namespace brandtrace {

struct PhraseHit {
  std::uint32_t tag = 0;
  std::uint32_t first = 0;  // Indexes into the words, both inclusive.
  std::uint32_t last = 0;
};

// Calls `visit` with the words of each reading of a pattern (see PhraseSet).
void for_each_reading(std::string_view pattern, const std::function<void(std::span<const Word>)>& visit);

// Finds many phrases in one pass, as whole words and whatever the case. Between the words of a match stand only
// spaces, hyphens, emphasis marks and the punctuation that the phrase itself has there.
class PhraseSet {
 public:
  // A phrase may be added with several tags. `(a|b c)` in a pattern stands for either choice,
  // `(a|)` for an optional word. A phrase added by `add` is taken literally.
  // Throws an InputError for a pattern with unbalanced brackets or thousands of readings.
  void add(std::string_view phrase, std::uint32_t tag);
  void add_pattern(std::string_view pattern, std::uint32_t tag);

  // Replaces `hits` with every match, overlapping ones too, ordered by first word.
  void find(std::span<const Word> words, std::vector<PhraseHit>& hits) const;

  // `add`, for a phrase that is already split. `also` is further punctuation to allow between its words.
  void add(std::span<const Word> phrase, std::uint32_t tag, Gap also = 0);

 private:
  // The phrases that share some first words. It is found by a hash of those words.
  struct Node {
    Gap allowed = 0;               // Before its last word.
    std::uint32_t ending = kNone;  // The first of the phrases that end here.
    std::uint64_t next = 0;        // A bit for each word that can follow, by its key.
  };
  struct Ending {
    std::uint32_t tag = 0;
    std::uint32_t next = kNone;
  };

  void follow(std::span<const Word> words, std::uint32_t first, std::vector<PhraseHit>& hits) const;

  HashMap<std::uint64_t, Node> nodes_;
  std::vector<Ending> endings_;
  std::vector<std::uint64_t> openings_;  // A bit for each phrase, by the hash of its first two words or its only one.
};

}  // namespace brandtrace
