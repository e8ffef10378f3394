#include "core/text/lexicon.hpp"

#include <string>

#include "core/base/containers.hpp"
#include "core/text/words.hpp"

namespace brandtrace {
namespace {

HashMap<std::uint64_t, Commonness> unpack() {
  constexpr int kLevels = 5;
  const std::string_view packed = packed_lexicon();
  HashMap<std::uint64_t, Commonness> lexicon;
  lexicon.reserve(packed.size() / 3);
  std::string word;
  for (std::size_t begin = 0, at = 0; at < packed.size(); ++at) {
    if (packed[at] >= 'a') continue;
    word.resize(static_cast<std::size_t>(packed[at] / kLevels));
    word += packed.substr(begin, at - begin);
    lexicon.emplace(word_key(word), static_cast<Commonness>(packed[at] % kLevels));
    begin = at + 1;
  }
  return lexicon;
}

}  // namespace

Commonness commonness(std::uint64_t key) {
  static const auto lexicon = unpack();
  const auto found = lexicon.find(key);
  return found == lexicon.end() ? Commonness::kUnknown : found->second;
}

}  // namespace brandtrace
