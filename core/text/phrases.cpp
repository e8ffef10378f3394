#include "core/text/phrases.hpp"

#include <bit>
#include <string>

#include "core/base/error.hpp"

namespace brandtrace {
namespace {

constexpr std::size_t kMostReadings = 5'000;
constexpr std::size_t kOpeningSlots = 4096;

constexpr std::uint64_t extend(std::uint64_t path, std::uint64_t key) {
  return std::rotl(path, 23) * 0xD6E8FEB86659FD93U + key;
}
constexpr std::uint64_t bit_of(std::uint64_t key) { return std::uint64_t{1} << (key >> 58); }
constexpr std::size_t slot_of(std::uint64_t key) { return static_cast<std::size_t>(key >> 40 & (kOpeningSlots - 1)); }

}  // namespace

void PhraseSet::add(std::span<const Word> phrase, std::uint32_t tag, Gap also) {
  if (phrase.empty()) return;
  const std::uint64_t opening = phrase.size() == 1 ? phrase[0].key : extend(phrase[0].key, phrase[1].key);
  openings_.resize(kOpeningSlots);
  openings_[slot_of(opening)] |= bit_of(opening);
  std::uint64_t path = 0;
  Node* node = nullptr;
  for (const Word& word : phrase) {
    if (node != nullptr) node->next |= bit_of(word.key);
    path = extend(path, word.key);
    node = &nodes_[path];
    node->allowed |= word.gap | gap::kSoft | also;
  }
  for (auto at = node->ending; at != kNone; at = endings_[at].next) {
    if (endings_[at].tag == tag) return;
  }
  endings_.push_back({tag, node->ending});
  node->ending = static_cast<std::uint32_t>(endings_.size() - 1);
}

void PhraseSet::add(std::string_view phrase, std::uint32_t tag) {
  std::vector<Word> words;
  split_words(phrase, words);
  add(words, tag);
}

void for_each_reading(std::string_view pattern, const std::function<void(std::span<const Word>)>& visit) {
  const auto refuse = [pattern](const char* why) {
    throw InputError("The pattern \"" + std::string(pattern) + "\" " + why);
  };
  std::vector<std::string> open{std::string(pattern)};
  std::vector<Word> words;
  for (std::size_t readings = 0; !open.empty();) {
    const std::string text = std::move(open.back());
    open.pop_back();
    const auto close = text.find(')');
    const auto start = text.rfind('(', close);
    if ((close == std::string::npos) != (start == std::string::npos)) refuse("has a bracket without a partner.");
    if (close == std::string::npos) {
      if (++readings > kMostReadings) refuse("has too many readings. Split it into several.");
      split_words(text, words);
      if (!words.empty()) visit(words);
      continue;
    }
    for (auto from = start + 1; from <= close;) {
      const auto to = std::min(text.find('|', from), close);
      open.push_back(text.substr(0, start) + text.substr(from, to - from) + text.substr(close + 1));
      from = to + 1;
    }
  }
}

void PhraseSet::add_pattern(std::string_view pattern, std::uint32_t tag) {
  for_each_reading(pattern, [&](std::span<const Word> words) { add(words, tag); });
}

void PhraseSet::follow(std::span<const Word> words, std::uint32_t first, std::vector<PhraseHit>& hits) const {
  std::uint64_t path = words[first].key;
  for (std::uint32_t last = first;;) {
    const auto found = nodes_.find(path);
    if (found == nodes_.end()) return;
    const Node& node = found->second;
    if (last != first && (words[last].gap & ~node.allowed) != 0) return;
    for (auto at = node.ending; at != kNone; at = endings_[at].next) hits.push_back({endings_[at].tag, first, last});
    ++last;
    if (last == words.size() || (node.next & bit_of(words[last].key)) == 0) return;
    path = extend(path, words[last].key);
  }
}

void PhraseSet::find(std::span<const Word> words, std::vector<PhraseHit>& hits) const {
  hits.clear();
  if (words.empty() || openings_.empty()) return;
  const std::uint64_t* openings = openings_.data();
  const auto opens = [openings](std::uint64_t path) { return openings[slot_of(path)] & bit_of(path); };
  const auto last = static_cast<std::uint32_t>(words.size() - 1);
  for (std::uint32_t first = 0; first < last; ++first) {
    const std::uint64_t key = words[first].key;
    if ((opens(key) | opens(extend(key, words[first + 1].key))) != 0) follow(words, first, hits);
  }
  if (opens(words[last].key) != 0) follow(words, last, hits);
}

}  // namespace brandtrace
