#include "core/text/cues.hpp"

#include <algorithm>

#include "core/base/data.hpp"
#include "core/base/error.hpp"
#include "core/text/fold.hpp"
#include "core/text/lexicon.hpp"

namespace brandtrace {
namespace {

constexpr std::string_view kEnglish = "en";
constexpr std::string_view kFolder = "cues/";

Cue kind_named(std::string_view name) {
  if (const auto kind = from_name<Cue>(fold(name))) return *kind;
  std::string known;
  for (const std::string_view kind : names(Cue{})) known.append(known.empty() ? "" : ", ").append(kind);
  throw InputError("\"" + std::string(name) + "\" is not a kind of cue. The kinds are: " + known + ".");
}

// Removes and returns the text up to the next `separator`.
std::string_view take(std::string_view& text, char separator) {
  const std::string_view part = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), part.size() + 1));
  return trim(part);
}

// Hits are ordered by first word, then by last.
void mark_hits(std::span<const PhraseHit> hits, std::vector<CueSet>& marks) {
  const auto hides = [](const PhraseHit& hit) { return hit.tag <= static_cast<std::uint32_t>(Cue::kNeutral); };
  Span cover;  // In words: the hiding phrase that reaches furthest.
  for (std::size_t at = 0; at < hits.size(); ++at) {
    const PhraseHit& hit = hits[at];
    if (hides(hit)) {
      for (auto next = at; next < hits.size() && hits[next].first == hit.first; ++next) {
        if (hides(hits[next]) && hits[next].last >= cover.end) cover = {hit.first, hits[next].last + 1};
      }
      if (cover != Span{hit.first, hit.last + 1}) continue;
    }
    for (auto word = hit.first; word <= hit.last; ++word) marks[word] |= CueSet{1} << hit.tag;
  }
}

// Terse English has few function words, so the word list decides. Names say nothing about the language.
bool reads_as_english(std::span<const Word> words) {
  constexpr int kSample = 120;
  int english = 0;
  int other = 0;
  for (const Word& word : words) {
    if (english + other == kSample) break;
    const bool plain = word.shape == Shape::kLower && !word.has_digit && word.span.size() > 2;
    if (word.shape == Shape::kCaseless) ++other;
    if (plain) ++(commonness(word.key) >= Commonness::kFamiliar ? english : other);
  }
  return english >= 2 * other;
}

}  // namespace

Cues::Cues(std::span<const UserCue> added) : languages_{{.code = std::string(kEnglish)}} {
  for (auto [path, content] : data_files(kFolder)) {
    path.remove_prefix(kFolder.size());
    const std::string_view language = take(path, '.');
    std::string_view kind;
    while (!content.empty()) {
      std::string_view line = take(content, '\n');
      if (line.starts_with('[')) kind = line.substr(1, line.find(']') - 1);
      if (line.starts_with('[') || line.starts_with('#')) continue;
      while (!line.empty()) add(language, kind, take(line, ','));
    }
  }
  for (const UserCue& cue : added) {
    const std::string code = fold(cue.language);
    const bool english = code.empty() || code == "english" || code.starts_with("en-");
    add(english ? kEnglish : code, cue.kind, cue.phrase);
  }
}

void Cues::add(std::string_view language, std::string_view kind, std::string_view pattern) {
  auto found = std::ranges::find(languages_, language, &Language::code);
  if (found == languages_.end()) found = languages_.insert(found, {.code = std::string(language)});
  const Cue cue = kind_named(kind);
  found->phrases.add_pattern(pattern, static_cast<std::uint32_t>(cue));
  found->has_common_words |= cue == Cue::kCommon;
}

bool Cues::mark(std::span<const Word> words, std::vector<PhraseHit>& hits, std::vector<CueSet>& marks) const {
  marks.assign(words.size(), 0);
  for (const Language& language : languages_) {
    language.phrases.find(words, hits);
    const auto common =
        static_cast<std::size_t>(std::ranges::count(hits, static_cast<std::uint32_t>(Cue::kCommon), &PhraseHit::tag));
    bool covers = language.has_common_words ? common > 0 && common * 8 >= words.size() : !hits.empty();
    if (language.code == kEnglish) covers = (covers && common > 3) || reads_as_english(words);
    if (!covers) continue;
    mark_hits(hits, marks);
    return true;
  }
  return false;
}

}  // namespace brandtrace
