#include "core/text/lexicon.hpp"

#include <string>
#include <vector>

#include "core/text/words.hpp"

namespace brandtrace {
namespace {

// An open-addressed table. A slot has 29 bits of a key over the word's commonness, so that all of it stays in cache.
constexpr std::uint32_t kSlots = 1U << 17;
constexpr std::uint32_t kLevelBits = 7;

std::uint32_t fingerprint(std::uint64_t key) { return static_cast<std::uint32_t>(key) & ~kLevelBits; }

std::uint32_t slot_of(const std::vector<std::uint32_t>& slots, std::uint64_t key) {
  auto slot = static_cast<std::uint32_t>(key >> 32) % kSlots;
  while (slots[slot] != 0 && (slots[slot] & ~kLevelBits) != fingerprint(key)) slot = (slot + 1) % kSlots;
  return slot;
}

std::vector<std::uint32_t> unpack() {
  constexpr std::uint32_t kLevels = 5;
  const std::string_view packed = packed_lexicon();
  std::vector<std::uint32_t> slots(kSlots);
  std::string word;
  for (std::size_t begin = 0, at = 0; at < packed.size(); ++at) {
    const auto code = static_cast<std::uint8_t>(packed[at]);
    if (code >= 'a') continue;
    word.resize(code / kLevels);
    word += packed.substr(begin, at - begin);
    const std::uint64_t key = folded_key(word);
    slots[slot_of(slots, key)] = fingerprint(key) | code % kLevels;
    begin = at + 1;
  }
  return slots;
}

}  // namespace

Commonness commonness(std::uint64_t key) {
  static const auto slots = unpack();
  return static_cast<Commonness>(slots[slot_of(slots, key)] & kLevelBits);
}

}  // namespace brandtrace
