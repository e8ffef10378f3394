#include "core/discover/runs.hpp"

#include <algorithm>

#include "core/discover/word_lists.hpp"
#include "core/outline/names.hpp"

namespace brandtrace::discovery {
namespace {

constexpr std::uint32_t kMostTerms = 8;
constexpr std::uint32_t kLongestTerm = 40;  // In bytes.
constexpr std::size_t kMostRunsPerAnswer = 4'000;

std::uint64_t pair_key(std::uint64_t first, std::uint64_t second) { return first * 31 + (second >> 1); }

void count_small_uses(std::span<const Word> words, Sightings& sightings) {
  for (std::size_t at = 0; at < words.size(); ++at) {
    const Word& word = words[at];
    const bool in_domain = word.gap == gap::kDot || (at + 1 < words.size() && words[at + 1].gap == gap::kDot &&
                                                     words[at + 1].shape == Shape::kLower);
    if (word.shape != Shape::kLower || in_domain) continue;
    ++sightings.small_uses[word.key];
    if (at > 0 && (word.gap & ~gap::kSoft) == 0) ++sightings.small_uses[pair_key(words[at - 1].key, word.key)];
  }
}

class Collector {
 public:
  Collector(const Outline& outline, Sightings& sightings)
      : outline_(outline), words_(outline.words), sightings_(sightings), first_run_(sightings.runs.size()) {}

  void collect() {
    for (const Block& block : outline_.blocks) {
      owner_ = block.parent == kNone ? kNone : owners_[block.parent];
      last_end_ = kNone;
      const bool skipped = block.in_sources || block.kind == BlockKind::kCode;
      for (auto at = block.words.begin; !skipped && at < block.words.end;) {
        if (sightings_.runs.size() - first_run_ == kMostRunsPerAnswer) return;
        at = starts_run(block, at) ? add_run(block, at) : at + 1;
      }
      owners_.push_back(owner_);
    }
  }

 private:
  bool is_minor(std::uint32_t at) const {
    const bool capitals = words_[at].shape == Shape::kUpper && words_[at].span.size() > 1;
    const bool joined = at + 1 < words_.size() && words_[at + 1].gap != gap::kSpace && has_capital(words_[at + 1]) &&
                        (words_[at + 1].gap & ~(gap::kAmpersand | gap::kHyphen)) == 0;
    return !capitals && !joined && is_in(WordList::kMinor, words_[at].key);
  }

  bool is_joiner(std::uint32_t at) const { return is_in(WordList::kJoiners, words_[at].key); }

  bool starts_run(const Block& block, std::uint32_t at) const {
    if (has_capital(words_[at])) return !is_minor(at);
    // Without a capital only a whole head can be a name: "**acmelib** – parses dates".
    if (at != block.head.begin || block.kind == BlockKind::kParagraph || block.kind == BlockKind::kHeaderRow)
      return false;
    if (words_[at].shape == Shape::kCaseless) return true;
    return words_[at].shape == Shape::kLower && !is_minor(at) && read_term(outline_, at).words.end == block.head.end;
  }

  bool continues_run(const Term& last, std::uint32_t at, std::uint32_t limit) const {
    const Word& word = words_[at];
    const bool after_title = last.spelling == Spelling::kLink && word.gap == (gap::kDot | gap::kSpace);
    if (!after_title && (word.gap & ~(gap::kSpace | gap::kTrademark | gap::kAmpersand)) != 0) return false;
    if (word.shape == Shape::kCaseless) return words_[last.words.begin].shape == Shape::kCaseless && !is_joiner(at);
    if (word.shape != Shape::kLower) return !is_minor(at);
    if (word.has_digit) return true;
    return is_in(WordList::kLinks, word.key) && at + 1 < limit && words_[at + 1].gap == gap::kSpace &&
           words_[at + 1].shape == Shape::kCapitalised && !is_minor(at + 1);
  }

  // Appends the run's terms, and returns the word after it.
  std::uint32_t read_terms(std::uint32_t at) {
    const auto limit = outline_.sentence_of(at).words.end;
    std::uint32_t count = 0;
    Term term;
    do {
      term = read_term(outline_, at);
      if (count > 0 && words_[at].shape == Shape::kLower && !words_[at].has_digit && term.words.size() == 1)
        term.spelling = Spelling::kLink;
      if (++count <= kMostTerms) sightings_.terms.push_back(term);
      at = term.words.end;
    } while (at < limit && continues_run(term, at, limit));
    return at;
  }

  // Whether only a comma, a slash, "or" or the like stands between the last run and this word, brackets aside.
  bool is_next_in_series(std::uint32_t at) const {
    if (last_end_ == kNone || outline_.settings[at].sentence != outline_.settings[last_end_ - 1].sentence) return false;
    auto from = last_end_;
    while (from < at && outline_.settings[from].bracketed && !outline_.settings[at].bracketed) ++from;
    if (from == at) return is_listed_on(words_[at]) && !outline_.follows(at, gap::kOpen | gap::kColon | gap::kDash);
    return from + 1 == at && is_joiner(from);
  }

  // Whether the capital of this word stands out: the words around it, short ones aside, have none.
  bool is_in_prose(WordRange run) const {
    const WordRange sentence = outline_.sentence_of(run.begin).words;
    const auto opens = [&](std::uint32_t at) { return at == sentence.begin || is_initial(words_[at]); };
    if (opens(run.begin) || outline_.follows(run.begin, gap::kQuote | gap::kSymbol | gap::kArrow)) return false;
    const auto is_small = [&](std::uint32_t at) {
      return words_[at].shape == Shape::kLower && words_[at].gap != gap::kHyphen && !is_minor(at) &&
             words_[at].span.size() > 2;
    };
    constexpr std::uint32_t kReach = 8;
    for (auto at = run.begin; at-- > sentence.begin && run.begin - at <= kReach;) {
      if (is_small(at)) return true;
      if (opens(at)) break;
    }
    for (auto at = run.end; at < std::min(sentence.end, run.end + kReach) && !opens(at); ++at) {
      if (is_small(at)) return true;
    }
    return false;
  }

  // Whether a name would end here: before a colon, a bracket, the end of bold type or the next of a series.
  bool is_closed(const Block& block, std::uint32_t end) const {
    if (end == block.words.end || end == block.head.end || end == block.tail.end) return true;
    return (words_[end].gap & ~gap::kSpace) != 0 || is_joiner(end);
  }

  bool is_subject(const Block& block, WordRange run, const Run& found) const {
    const auto begin = run.begin - (found.article ? 1 : 0);
    const bool in_head = begin == block.head.begin && (block.subject.empty() || !block.is_labelled());
    const bool running_text = block.kind == BlockKind::kParagraph || block.kind == BlockKind::kLeadIn;
    if (block.subject.empty()) return in_head && !running_text && words_[begin].shape == Shape::kLower;
    if (block.subject.begin != begin && block.subject.begin != run.begin) return false;
    return is_closed(block, run.end) || (found.terms.size() > 1 && !block.is_labelled());
  }

  void read_cues(WordRange run, Run& found) const {
    const WordRange sentence = outline_.sentence_of(run.begin).words;
    auto before = run.begin;
    while (before > sentence.begin && run.begin - before < 3 && outline_.is(before - 1, Cue::kFiller)) --before;
    const bool directed = before > sentence.begin && outline_.is(before - 1, kChoosing) && !is_initial(words_[before]);
    const bool pointed = outline_.follows(run.begin, gap::kArrow);
    const bool set_off = outline_.settings[run.begin].bold &&
                         (run.begin == sentence.begin || !outline_.settings[run.begin - 1].bold) &&
                         (run.end == sentence.end || !outline_.settings[run.end].bold);
    found.acts = run.end < sentence.end && outline_.is(run.end, Cue::kVerb) && (words_[run.end].gap & ~gap::kSoft) == 0;
    const bool praised = found.acts && outline_.is(run.end, Cue::kCopula) &&
                         outline_.has({run.end, std::min(run.end + 5, sentence.end)}, kPraising);
    found.chosen = directed || pointed || set_off || praised;
  }

  std::uint32_t add_run(const Block& block, std::uint32_t at) {
    static const auto the = word_key("the");
    auto& runs = sightings_.runs;
    const auto index = static_cast<std::uint32_t>(runs.size());
    Run run{.answer = static_cast<std::uint32_t>(sightings_.texts.size() - 1),
            .series = index,
            .owner = owner_,
            .english = outline_.has_cues};
    run.terms.begin = static_cast<std::uint32_t>(sightings_.terms.size());
    const WordRange range{at, read_terms(at)};
    run.terms.end = static_cast<std::uint32_t>(sightings_.terms.size());
    if (std::ranges::any_of(sightings_.terms_of(run), [](const Term& term) { return term.span.size() > kLongestTerm; }))
      return range.end;

    run.passage = outline_.span_of(outline_.sentence_of(at).words);
    run.article = at > block.words.begin && words_[at].gap == gap::kSpace && words_[at - 1].key == the &&
                  has_capital(words_[at - 1]);
    read_cues(range, run);
    const Run* previous = is_next_in_series(at) ? &runs[last_run_] : nullptr;
    if (previous != nullptr) {
      run.series = previous->series;
      run.chosen |= previous->chosen;
    }
    if (previous != nullptr && previous->stand == Stand::kSubject && is_closed(block, range.end)) {
      run.stand = Stand::kSubject;
      run.list = previous->list;
      run.owner = previous->owner;
      run.labelled = previous->labelled;
    } else if (is_subject(block, range, run)) {
      run.stand = Stand::kSubject;
      run.list = block.list;
      run.labelled = block.is_labelled();
      run.passage = outline_.span_of({block.words.begin, outline_.sentence_of(at).words.end});
      owner_ = index;
    } else if (is_in_prose(range)) {
      run.stand = Stand::kProse;
    }
    runs.push_back(run);
    if (last_end_ == kNone || !outline_.settings[at].bracketed || outline_.settings[last_end_ - 1].bracketed) {
      last_run_ = index;
      last_end_ = range.end;
    }
    return range.end;
  }

  const Outline& outline_;
  std::span<const Word> words_;
  Sightings& sightings_;
  std::size_t first_run_;
  std::vector<std::uint32_t> owners_;  // For each block so far, the run that owns what stands under it.
  std::uint32_t owner_ = kNone;
  std::uint32_t last_run_ = 0;      // The run that a series would carry on,
  std::uint32_t last_end_ = kNone;  // and the word after it.
};

}  // namespace

std::uint32_t Sightings::uses_in_small(std::span<const Term> name) const {
  const auto found = small_uses.find(name.size() == 1 ? name[0].word : pair_key(name[0].word, name[1].word));
  return found == small_uses.end() ? 0 : found->second;
}

void collect_runs(std::string_view text, const Outline& outline, Sightings& sightings) {
  sightings.texts.push_back(text);
  count_small_uses(outline.words, sightings);
  Collector(outline, sightings).collect();
}

}  // namespace brandtrace::discovery
