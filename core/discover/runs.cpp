#include "core/discover/runs.hpp"

#include <algorithm>

#include "core/discover/word_lists.hpp"
#include "core/outline/names.hpp"

namespace brandtrace::discovery {
namespace {

constexpr std::uint32_t kMostTerms = 8;
constexpr std::uint32_t kLongestTerm = 40;  // In bytes.
constexpr std::size_t kMostRunsPerAnswer = 4'000;



void count_small_uses(std::span<const Word> words, Sightings& sightings) {
  for (std::size_t at = 0; at < words.size(); ++at) {
    const Word& word = words[at];
    const bool in_domain = word.gap == gap::kDot || (at + 1 < words.size() && words[at + 1].gap == gap::kDot && words[at + 1].shape == Shape::kLower);
    if (word.shape != Shape::kLower || in_domain) continue;
    ++sightings.small_uses[word.key];
    if (at > 0 && (word.gap & ~gap::kSoft) == 0) ++sightings.small_uses[pair_key(words[at - 1].key, word.key)];
  }
}

class Collector {
 public:
  Collector(const Outline& outline, bool truncated, Sightings& sightings)
      : outline_(outline), words_(outline.words), sightings_(sightings), first_run_(sightings.runs.size()), truncated_(truncated) {}

  void collect() {
    for (const Block& block : outline_.blocks) {
      owner_ = run_above_ = block.parent == kNone ? kNone : owners_[block.parent];
      last_end_ = kNone;
      const bool skipped = block.in_sources || block.kind == BlockKind::kCode;
      for (auto at = block.words.begin; !skipped && at < block.words.end;) {
        if (sightings_.runs.size() - first_run_ == kMostRunsPerAnswer) return;
        at = starts_run(block, at) ? add_run(block, at) : at + 1;
      }
      owners_.push_back(owner_);
 const bool heads = block.is_heading() || block.kind == BlockKind::kLeadIn;
 asides_.push_back(heads && block.level > 1 && outline_.has(block.head, cue_set(Cue::kSteps)) && !outline_.has(block.head, kPraising | cue_set(Cue::kOffer)));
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

  // "Choose Acmetra", "Uses Acmetra".
 bool is_verb_before_name(std::uint32_t at) const {
   return at + 1 < words_.size() && is_initial(words_[at]) && words_[at + 1].gap == gap::kSpace &&
          outline_.is(at, kChoosing | cue_set(Cue::kAction, Cue::kVerb, Cue::kReject)) && (is_coined(words_[at + 1]) || words_[at + 1].shape == Shape::kUpper);
 }

 bool starts_run(const Block& block, std::uint32_t at) const {
    if (has_capital(words_[at])) return !is_minor(at) && !is_verb_before_name(at);
    // Without a capital only a whole head can be a name: "**acmelib** – parses dates".
    if (at != block.head.begin || block.kind == BlockKind::kParagraph || block.kind == BlockKind::kHeaderRow) return false;
    if (words_[at].shape == Shape::kCaseless) return true;
    return words_[at].shape == Shape::kLower && !is_minor(at) && read_term(outline_, at).words.end == block.head.end;
  }

  bool continues_run(const Term& last, bool is_first, std::uint32_t at, std::uint32_t limit) const {
    const Word& word = words_[at];
    const bool after_title = last.spelling == Spelling::kLink && word.gap == (gap::kDot | gap::kSpace);
    if (!after_title && (word.gap & ~(gap::kSpace | gap::kTrademark | gap::kAmpersand)) != 0) return false;
    if (word.shape == Shape::kCaseless) return words_[last.words.begin].shape == Shape::kCaseless && !is_joiner(at);
    if (word.shape != Shape::kLower) return !is_minor(at) || (is_first && last.spelling == Spelling::kEveryday && !is_coined(words_[std::min(at + 1, limit - 1)]));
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
      if (count > 0 && words_[at].shape == Shape::kLower && !words_[at].has_digit && term.words.size() == 1) term.spelling = Spelling::kLink;
      if (count > 0 && term.spelling == Spelling::kEveryday) ++sightings_.small_uses[term.use];
 if (count > 1) ++sightings_.small_uses[pair_key(words_[at - 1].key, term.word)];
 if (++count <= kMostTerms) sightings_.terms.push_back(term);
      at = term.words.end;
    } while (at < limit && continues_run(term, count == 1, at, limit));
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
      return words_[at].shape == Shape::kLower && words_[at].gap != gap::kHyphen && !is_minor(at) && words_[at].span.size() > 2;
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
 if (begin > 0 && outline_.is(begin - 1, Cue::kAbbreviation) && (words_[begin].gap & gap::kDot) != 0) return false;
 // A scrape keeps nothing of an item but "Name: text".
 const bool before_colon = run.end < words_.size() && outline_.follows(run.end, gap::kColon);
 if (outline_.flattened && before_colon && is_initial(words_[begin]) && found.terms.size() > 1 && sightings_.terms[found.terms.begin].spelling == Spelling::kCoined) return true;
    const bool in_head = begin == block.head.begin && (block.subject.empty() || !block.is_labelled());
    const bool running_text = block.kind == BlockKind::kParagraph || block.kind == BlockKind::kLeadIn;
    if (words_[begin].shape == Shape::kLower) return !running_text && (block.subject.empty() || in_head);
if (block.subject.empty()) { // A name that is also a cue word, or one in bold type after a label that is none.
   const bool fills_head = in_head && run.end == block.head.end && !outline_.is_all(block.head, cue_set(Cue::kField));
   const bool fills_tail = run == block.tail && outline_.settings[run.begin].bold && outline_.follows(run.begin, gap::kEmphasis);
   return !running_text && block.kind != BlockKind::kHeaderRow && (fills_head || fills_tail);
 }
    if (block.subject.begin != begin && block.subject.begin != run.begin) return false;
    const bool title_goes_on = run.end < block.words.end && has_capital(words_[run.end]);
 const auto is_odd = [](const Term& term) { return term.spelling == Spelling::kCoined || term.spelling == Spelling::kModel; };
 const bool named = found.acts || std::ranges::any_of(sightings_.terms_of(found), is_odd);
 // "**Acme e-lite 5**"
 const bool leads = outline_.settings[run.begin].bold || (!running_text && is_coined(words_[run.begin]));
 return is_closed(block, run.end) || (((found.terms.size() > 1 && named) || (found.terms.size() == 1 && leads && block.head.size() <= 5)) && !block.is_labelled() && !title_goes_on);
  }

  // "According to Acme", "Acme recommends".
 bool is_source(WordRange run, WordRange sentence) const {
   static const auto according = word_key("according");
   if (run.begin >= sentence.begin + 2 && outline_.is(run.begin - 1, Cue::kPreposition)) {
   const auto key = words_[run.begin - 2].key;
   static const std::array agents{word_key("by"), word_key("from")};
   if (key == according || (is_in(WordList::kReporting, key) && std::ranges::count(agents, words_[run.begin - 1].key) > 0)) return true;
 }
 if (run.end + 1 >= sentence.end || outline_.follows(run.end, ~gap::kSoft)) return false;
 const bool has_object = has_capital(words_[run.end + 1]) || outline_.is(run.end + 1, Cue::kDeterminer);
 return has_object && words_[run.end].shape == Shape::kLower && is_in(WordList::kReporting, words_[run.end].key);
 }

 void read_cues(const Block& block, WordRange run, Run& found) const {
    const WordRange sentence = outline_.sentence_of(run.begin).words;
    auto before = run.begin;
    while (before > sentence.begin && run.begin - before < 3 && outline_.is(before - 1, Cue::kFiller)) --before;
    static const auto you = word_key("you");  // "If you use Acme" directs nobody.
const bool directed = before > sentence.begin && outline_.is(before - 1, kChoosing | cue_set(Cue::kReject)) && !is_initial(words_[before]) && !(before > sentence.begin + 1 && words_[before - 2].key == you);
    const bool after_label = run.begin == block.tail.begin && block.kind == BlockKind::kItem && !outline_.is_all(block.head, cue_set(Cue::kField));
const bool pointed = after_label || outline_.follows(run.begin, gap::kArrow);
    const bool set_off = outline_.settings[run.begin].bold && (run.begin == sentence.begin || !outline_.settings[run.begin - 1].bold) &&
                         (run.end == sentence.end || !outline_.settings[run.end].bold);
    found.acts = run.end < sentence.end && outline_.is(run.end, Cue::kVerb) && (words_[run.end].gap & ~gap::kSoft) == 0;
    const bool praised = found.acts && outline_.is(run.end, Cue::kCopula) && outline_.has({run.end, std::min(run.end + 5, sentence.end)}, kPraising);
    found.source = is_source(run, sentence);
found.chosen = directed || pointed || set_off || praised;
  }

  std::uint32_t add_run(const Block& block, std::uint32_t at) {
    static const auto the = word_key("the");
    auto& runs = sightings_.runs;
    const auto index = static_cast<std::uint32_t>(runs.size());
    Run run{.answer = static_cast<std::uint32_t>(sightings_.texts.size() - 1), .series = index, .owner = owner_, .english = outline_.has_cues};
    run.terms.begin = static_cast<std::uint32_t>(sightings_.terms.size());
    const WordRange range{at, read_terms(at)};
    run.terms.end = static_cast<std::uint32_t>(sightings_.terms.size());
    if (std::ranges::any_of(sightings_.terms_of(run), [](const Term& term) { return term.span.size() > kLongestTerm; })) return range.end;

    run.passage = outline_.span_of(outline_.sentence_of(at).words);
    run.article = at > block.words.begin && words_[at].gap == gap::kSpace && words_[at - 1].key == the && has_capital(words_[at - 1]);
    // A name in small letters is no use of an everyday word, and a cut-off word is no name.
 if (const auto own = sightings_.small_uses.find(sightings_.terms[run.terms.begin].use); words_[at].shape == Shape::kLower && own != sightings_.small_uses.end()) own->second -= own->second > 0 ? 1 : 0;
 if (truncated_ && range.end == words_.size()) return range.end;
 // "A CDP" is a kind of thing.
 static const std::array indefinite{word_key("a"), word_key("an")};
 if (const Term& first = sightings_.terms[run.terms.begin]; first.spelling == Spelling::kAcronym && run.terms.size() == 1 && at > 0 && std::ranges::count(indefinite, words_[at - 1].key) > 0) ++sightings_.small_uses[first.use];
 read_cues(block, range, run);
 if (at == block.tail.begin && owner_ != run_above_ && outline_.follows(at, gap::kColon | gap::kBar | gap::kArrow) && (run.acts || range.end == block.tail.end || is_joiner(range.end))) runs[owner_].introduced = index;
 static const std::array locative{word_key("in"), word_key("near")};
 run.place = at > 0 && std::ranges::count(locative, words_[at - 1].key) > 0;
 run.aside = block.parent != kNone && asides_[block.parent];
    Run* previous = is_next_in_series(at) ? &runs[last_run_] : nullptr;
 // "Acme Pro / Max" is one brand in two sizes.
 if (previous != nullptr && previous->terms.size() > 1 && run.terms.size() == 1 && outline_.follows(at, gap::kSlash) && sightings_.terms.back().spelling == Spelling::kEveryday) previous = nullptr;
 
    if (previous != nullptr) {
      run.series = previous->series;
      run.chosen |= previous->chosen;

    }
    if (previous != nullptr && previous->stand == Stand::kSubject && is_closed(block, range.end) && (previous->terms.size() <= 3 || words_[at - 1].key == word_key("or") || outline_.follows(at, gap::kSlash))) {
      run.stand = Stand::kSubject;
      run.list = previous->list;
      run.owner = previous->owner;
      
    } else if (is_subject(block, range, run)) {
      run.stand = Stand::kSubject;
      run.list = block.list;
run.scraped = outline_.flattened;
run.explained = !block.tail.empty();
run.labels = (range.size() > 1 && outline_.is(at, kPraising)) || outline_.is(range.end - 1, kPraising | cue_set(Cue::kOffer, Cue::kField, Cue::kSteps, Cue::kVerdict, Cue::kLabel));
      
      run.passage = outline_.span_of({block.words.begin, outline_.sentence_of(at).words.end});
      if (block.kind != BlockKind::kParagraph || range.end == block.words.end) owner_ = index;
    } else if (is_in_prose(range)) {
      run.stand = Stand::kProse;

    }
    run.article &= run.stand == Stand::kSubject || !is_initial(words_[at - (at > 0 ? 1 : 0)]);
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
bool truncated_;
  std::vector<std::uint32_t> owners_;  // For each block so far, the run that owns what stands under it.
  std::vector<bool> asides_;  // And whether it heads tips or criteria.
std::uint32_t run_above_ = kNone;
std::uint32_t owner_ = kNone;
  std::uint32_t last_run_ = 0;      // The run that a series would carry on,
  std::uint32_t last_end_ = kNone;  // and the word after it.
};

}  // namespace

std::uint32_t Sightings::uses_in_small(std::span<const Term> name) const {
  const auto found = small_uses.find(name.size() == 1 || name[0].use != name[0].word ? name[0].use : pair_key(name[0].word, name[1].word));
  return found == small_uses.end() ? 0 : found->second;
}

void collect_runs(const Answer& answer, const Outline& outline, Sightings& sightings) {
  sightings.texts.push_back(answer.text());
collect_hosts(answer, outline, sightings.hosts);
  count_small_uses(outline.words, sightings);
  Collector(outline, answer.observation().completeness == Completeness::kTruncated, sightings).collect();
}

}  // namespace brandtrace::discovery
