#include "core/text/phrases.hpp"

#include <bit>
#include <string>

#include "core/base/error.hpp"

namespace brandtrace {
namespace {

constexpr std::size_t kMostReadings = 5'000;

constexpr std::uint64_t extend(std::uint64_t path, std::uint64_t key) {
  return std::rotl(path, 23) * 0xD6E8FEB86659FD93U + key;
}
constexpr std::uint64_t bit_of(std::uint64_t key) { return std::uint64_t{1} << (key >> 58); }
constexpr std::size_t slot_of(std::uint64_t key) { return static_cast<std::size_t>(key >> 48 & 1023); }

}  // namespace

void PhraseSet::add(std::span<const Word> phrase, std::uint32_t tag, Gap also) {
  if (phrase.empty()) return;
  first_words_[slot_of(phrase[0].key)] |= bit_of(phrase[0].key);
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

void PhraseSet::add_pattern(std::string_view pattern, std::uint32_t tag) {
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
      add(words, tag);
      continue;
    }
    for (auto from = start + 1; from <= close;) {
      const auto to = std::min(text.find('|', from), close);
      open.push_back(text.substr(0, start) + text.substr(from, to - from) + text.substr(close + 1));
      from = to + 1;
    }
  }
}

void PhraseSet::find(std::span<const Word> words, std::vector<PhraseHit>& hits) const {
  hits.clear();
  const auto count = static_cast<std::uint32_t>(words.size());
  for (std::uint32_t first = 0; first < count; ++first) {
    std::uint64_t path = words[first].key;
    if ((first_words_[slot_of(path)] & bit_of(path)) == 0) continue;
    for (std::uint32_t last = first;;) {
      const auto found = nodes_.find(path);
      if (found == nodes_.end()) break;
      const Node& node = found->second;
      if (last != first && (words[last].gap & ~node.allowed) != 0) break;
      for (auto at = node.ending; at != kNone; at = endings_[at].next) hits.push_back({endings_[at].tag, first, last});
      if (++last == count || (node.next & bit_of(words[last].key)) == 0) break;
      path = extend(path, words[last].key);
    }
  }
}

}  // namespace brandtrace
