// Reads what a sentence says of a group of brands: first what governs it, then what is predicated of it.
#include <algorithm>

#include "core/outline/names.hpp"
#include "core/stance/verdict.hpp"

namespace brandtrace {
namespace {

constexpr Gap kIntroduces = gap::kColon | gap::kDash | gap::kArrow;
constexpr Gap kBreaks = kIntroduces | gap::kComma | gap::kOpen | gap::kClose | gap::kSemicolon;
constexpr CueSet kAgainst = kFaulting | cue_set(Cue::kReject);
constexpr CueSet kCase = cue_set(Cue::kCondition, Cue::kAudience);

class SentenceJudge {
 public:
  SentenceJudge(const Reading& reading, const Group& group, std::span<const Verdict> earlier)
      : reading_(reading), outline_(reading.outline), group_(group), earlier_(earlier), start_(group.words.begin) {
    // Over "the new", and over a maker's name that is not in the list.
    while (start_ > group.before.begin && !outline_.follows(start_, kBreaks) && is_modifier(start_ - 1)) --start_;
    phrase_ = phrase_start(start_);
  }

  Verdict judge() const {
    if (const auto cue = find(group_.clause, Cue::kUnknown); !cue.empty() && cue.end + 6 > group_.words.begin)
      return {Reason::kNotKnown, cue};
    if (const auto cue = find({group_.before.begin, group_.after.end}, Cue::kHedge); !cue.empty())
      return {Reason::kConflicting, cue};
    const Verdict verdict = phrase_ < start_ ? governed() : ungoverned();
    return !verdict.recommends() ? verdict : is_question() ? Verdict{} : checked(verdict);
  }

 private:
  WordRange find(WordRange range, Cue kind) const { return outline_.find(range, cue_set(kind)); }
  bool is_incidental() const { return reading_.occurrences[group_.first].role == Role::kIncidental; }

  bool is_question() const {
    const auto end = outline_.words[outline_.sentence_of(start_).words.end - 1].span.end;
    return std::string_view(outline_.prose).substr(end, 3).find('?') != std::string_view::npos;
  }

  bool is_modifier(std::uint32_t at) const {
    const Word& word = outline_.words[at];
    if (outline_.is(at, Cue::kFiller)) return !outline_.is(at, kChoosing);
    const bool initial = at == outline_.sentence_of(at).words.begin || is_initial(word);
    return (outline_.cues[at] == 0 || outline_.is(at, Cue::kJoiner)) &&
           (initial ? is_coined(word) : could_be_name(word));
  }

  // The start of the run of words without punctuation that `at` is in.
  std::uint32_t phrase_start(std::uint32_t at) const {
    while (at > group_.before.begin && !outline_.follows(at, kBreaks)) --at;
    return at;
  }

  // The whole of the phrase of these kinds that ends with `last`.
  WordRange ending_at(std::uint32_t last, CueSet kinds) const {
    auto begin = last;
    while (begin > phrase_ && outline_.is(begin - 1, kinds)) --begin;
    return {begin, last + 1};
  }

  Verdict governed() const {
    const auto last = start_ - 1;
    if (const auto cue = find({std::max(phrase_, start_ - std::min(start_, 4U)), start_}, Cue::kReject); !cue.empty()) {
      const bool averted = is_negated(outline_, phrase_, cue.begin);
      if (!outline_.is(last, Cue::kRelation)) return {averted ? Reason::kDescribed : Reason::kRejected, cue};
    }
    if (outline_.is(last, Cue::kNegation)) return {Reason::kRejected, ending_at(last, cue_set(Cue::kNegation))};
    if (outline_.is(last, kChoosing | cue_set(Cue::kTop)) && !outline_.is(last, Cue::kRelation))
      return directed(ending_at(last, kChoosing | cue_set(Cue::kTop)));
    if (outline_.is(last, Cue::kPraise) && outline_.is(last, Cue::kPreposition))
      return {Reason::kPraised, ending_at(last, kPraising)};
    if (outline_.is(last, Cue::kFollowedBy) || outline_.is(last, cue_set(Cue::kJoiner, Cue::kContrast))) {
      const Verdict own = outline_.is(last, Cue::kFollowedBy) ? Verdict{} : predicated();
      return own.reason == Reason::kDescribed ? carried_on() : own;
    }
    if (outline_.is(last, Cue::kRelation)) return {Reason::kRelated, ending_at(last, cue_set(Cue::kRelation))};
    if (outline_.is(last, Cue::kExample)) return exemplified(ending_at(last, cue_set(Cue::kExample)));
    if (outline_.is(last, Cue::kCopula)) return introduced(false);
    if (outline_.is(last, kPraising) && !is_incidental()) return {Reason::kPraised, ending_at(last, kPraising)};
    if (outline_.is(last, Cue::kPreposition)) {
      // "Try the free plan of Acme", "a subscription to Acme is the best value".
      const auto verb = outline_.find({phrase_, std::min(phrase_ + 3, last)}, kChoosing);
      const bool owns = outline_.is(last, Cue::kOwnership) && !verb.empty() && !is_incidental();
      return owns ? directed(verb) : Verdict{Reason::kRelated, {last, start_}};
    }
    return starts_predicate() ? predicated() : Verdict{};
  }

  Verdict ungoverned() const {
    if (group_.before.empty() || start_ == group_.clause.begin) {
      const Verdict own =
          outline_.follows(start_, gap::kOpen) && group_.previous != kNone ? Verdict{Reason::kIncluded} : predicated();
      return own.reason == Reason::kDescribed && !outline_.follows(start_, gap::kColon | gap::kDash) ? carried_on()
                                                                                                     : own;
    }
    if (outline_.follows(start_, kIntroduces)) {
      const Verdict verdict = introduced(true);
      return verdict.reason == Reason::kDescribed ? predicated() : verdict;
    }
    if (start_ > group_.before.begin && outline_.is(start_ - 1, Cue::kExample) && !starts_predicate())
      return exemplified({start_ - 1, start_});
    const Verdict own = predicated();
    if (own.reason != Reason::kDescribed) return own;
    return outline_.follows(start_, gap::kOpen) ? exemplified({start_, start_}) : carried_on();
  }

  Verdict directed(WordRange verb) const {
    if (is_negated(outline_, phrase_, verb.begin)) return {Reason::kRejected, verb};
    // "If you choose Acme, …" and "people who use Acme" direct nobody.
    const WordRange lead{phrase_, verb.begin};
    if (lead.size() <= 3 && outline_.has(lead, cue_set(Cue::kCondition))) return {Reason::kRelated, verb};
    return {Reason::kDirected, verb};
  }

  // "Try Acme for speed, Bolt for price and Crest for range."
  Verdict carried_on() const {
    if (group_.previous == kNone || starts_predicate()) return {};
    const bool likewise = start_ > 0 && outline_.is(start_ - 1, Cue::kJoiner) && outline_.is(start_ - 1, Cue::kVerb);
    if (!likewise && !find(group_.before, Cue::kVerb).empty()) return {};
    const Verdict& previous = earlier_[group_.previous];
    const bool in_description = reading_.occurrences[reading_.groups[group_.previous].first].role == Role::kIncidental;
    if (in_description && reading_.entries[reading_.block_of(group_)].owner != kNone &&
        rule_of(previous.reason) == Rule::kR2)
      return {};
    return previous.recommends() || previous.reason == Reason::kRejected ? previous : Verdict{};
  }

  // "The best is Acme", "For teams: Acme".
  Verdict introduced(bool by_punctuation) const {
    const WordRange left{group_.before.begin, start_};
    if (const auto cue = find(left, Cue::kReject); !cue.empty() && left.end - cue.end < 5)
      return {Reason::kRejected, cue};
    const auto praise = outline_.find(left, kPraising | cue_set(Cue::kVerdict) | (by_punctuation ? kChoosing : 0));
    const auto cue = !praise.empty() ? praise
                                     : outline_.find(left, is_incidental() ? cue_set(Cue::kOffer)
                                                                           : cue_set(Cue::kOffer, Cue::kMerit));
    // In another's entry, "Best for: Acme owners" names a kind of user.
    const bool names_users =
        is_incidental() && by_punctuation && !outline_.has(left, cue_set(Cue::kOffer, Cue::kSecond));
    if (names_users) return {};
    if (!cue.empty()) return is_negated(outline_, left.begin, cue.begin) ? Verdict{} : Verdict{Reason::kPraised, cue};
    const auto need = outline_.find(left, kCase);
    if (by_punctuation && !need.empty()) return {Reason::kSuitsCase, need};
    return carried_on();
  }

  // An example takes what is said of its class: "try a tool like Acme", "tools like Acme are excellent".
  Verdict exemplified(WordRange marker) const {
    const Verdict included{Reason::kIncluded, marker};
    if (is_incidental() && !outline_.has(group_.before, cue_set(Cue::kOffer))) return included;
    // Back over the noun, to what governs it.
    auto begin = marker.begin;
    while (begin > group_.before.begin && marker.begin - begin < 10) {
      const bool own_punctuation = begin + 2 > marker.begin;
      const bool between_adjectives = outline_.cues[begin] == 0 || outline_.is(begin, Cue::kMerit);
      if (!own_punctuation && outline_.follows(begin, kBreaks & ~gap::kClose & ~(between_adjectives ? gap::kComma : 0)))
        break;
      if (outline_.is(--begin, kChoosing | cue_set(Cue::kReject))) break;
      if (outline_.is(begin, cue_set(Cue::kRelation))) return included;
    }
    const WordRange noun{begin, marker.begin};
    const Verdict own =
        starts_predicate() && !outline_.has(noun, cue_set(Cue::kPreposition)) ? predicated() : Verdict{};
    if (own.reason != Reason::kDescribed) return own;
    const auto cue = outline_.find(noun, kPraising | kChoosing | cue_set(Cue::kReject));
    if (!cue.empty()) {
      const bool against = outline_.is(cue.begin, Cue::kReject) != is_negated(outline_, group_.before.begin, cue.begin);
      return {against                             ? Reason::kRejected
              : outline_.is(cue.begin, kChoosing) ? Reason::kDirected
                                                  : Reason::kPraised,
              cue};
    }
    if (outline_.has(noun, cue_set(Cue::kMerit)) && outline_.has(noun, cue_set(Cue::kOffer)) &&
        !outline_.has(group_.after, kAgainst)) {
      return {Reason::kPraised, find(noun, Cue::kMerit)};
    }
    return included;
  }

  bool starts_predicate() const {
    auto at = group_.after.begin;
    while (at < group_.after.end && outline_.settings[at].bracketed != outline_.settings[group_.words.begin].bracketed)
      ++at;
    return outline_.has({at, std::min(at + 2, group_.after.end)}, cue_set(Cue::kVerb, Cue::kCopula));
  }

  Verdict predicated() const {
    const WordRange right = group_.after;
    if (outline_.has({right.begin, std::min(right.end, right.begin + 1)}, cue_set(Cue::kPast)) &&
        !outline_.has(right, kAgainst))
      return {};
    const auto strong = outline_.find(right, kPraising | cue_set(Cue::kReject));
    const auto weak = outline_.find(right, kFaulting | cue_set(Cue::kMerit));
    if (!strong.empty() && (weak.empty() || strong.begin < weak.begin + 4 || outline_.is(weak.begin, Cue::kMerit))) {
      const bool negated = is_negated(outline_, group_.words.end, strong.begin) ||
                           outline_.has({phrase_, start_}, cue_set(Cue::kNegation));
      if (outline_.is(strong.begin, Cue::kReject)) return {negated ? Reason::kDescribed : Reason::kRejected, strong};
      if (negated) return {Reason::kRejected, strong};

      if (!is_incidental() || starts_predicate()) return {Reason::kPraised, strong};
    }
    if (!weak.empty()) {
      if (outline_.is(weak.begin, kFaulting) != is_negated(outline_, right.begin, weak.begin))
        return {Reason::kFaulted, weak};
      if (!is_incidental()) return {Reason::kPraised, weak};
    }
    if (is_incidental() || right.empty()) return {};
    if (const auto cue = find(right, Cue::kExample); !cue.empty() && outline_.has(cue, cue_set(Cue::kOffer)))
      return {Reason::kIncluded, cue};
    if (const auto cue = find(right, Cue::kOffer);
        !cue.empty() && outline_.has({right.begin, cue.begin}, cue_set(Cue::kCopula))) {
      return {is_negated(outline_, right.begin, cue.begin) ? Reason::kRejected : Reason::kPraised, cue};
    }
    // "If you travel, Acme has …", "For teams, Acme."
    const WordRange sentence = outline_.sentence_of(start_).words;
    const bool for_case = outline_.follows(start_, gap::kComma) && group_.clause.begin < start_ &&
                          outline_.is(group_.clause.begin, kCase | cue_set(Cue::kPurpose));
    if (for_case && !outline_.has(right, cue_set(Cue::kNegation)))
      return {Reason::kSuitsCase, {group_.clause.begin, group_.clause.begin + 1}};
    return group_.previous == kNone && right.end == sentence.end ? continued(sentence) : Verdict{};
  }

  // "Acme is a Swiss service. It is an excellent choice."
  Verdict continued(WordRange sentence) const {
    const Block& block = outline_.blocks[reading_.block_of(group_)];
    if (sentence.end == block.words.end || !outline_.is(sentence.end, Cue::kPronoun)) return {};
    WordRange next = outline_.sentence_of(sentence.end).words;
    if (group_.last + 1 < reading_.mentions.size())
      next.end = std::min(next.end, reading_.mentions[group_.last + 1].words.begin);
    const auto cue = outline_.find({next.begin, std::max(next.begin, next.end)}, kPraising);
    return cue.empty() || is_negated(outline_, next.begin, cue.begin) ? Verdict{} : Verdict{Reason::kPraised, cue};
  }

  // "Acme is good, but I would avoid it."
  Verdict checked(const Verdict& verdict) const {
    auto end = std::min(outline_.sentence_of(start_).words.end, group_.clause.end + 12);
    if (group_.last + 1 < reading_.mentions.size()) end = std::min(end, reading_.mentions[group_.last + 1].words.begin);
    const bool last_in_sentence = end == outline_.sentence_of(start_).words.end;
    if (!last_in_sentence || group_.clause.end >= end || !outline_.is(group_.clause.end, Cue::kContrast))
      return verdict;
    const WordRange rest{group_.clause.end, end};
    auto cue = find(rest, Cue::kReject);
    if (const auto verb = outline_.find(rest, kChoosing);
        cue.empty() && !verb.empty() && is_negated(outline_, rest.begin, verb.begin))
      cue = verb;
    return cue.empty() || outline_.has(rest, kCase) || !outline_.has(rest, cue_set(Cue::kPronoun))
               ? verdict
               : Verdict{Reason::kConflicting, cue};
  }

  const Reading& reading_;
  const Outline& outline_;
  const Group& group_;
  std::span<const Verdict> earlier_;
  std::uint32_t start_;       // The group's first word, with its modifiers.
  std::uint32_t phrase_ = 0;  // The first word after the last punctuation before it.
};

}  // namespace

bool is_negated(const Outline& outline, std::uint32_t from, std::uint32_t word) {
  constexpr std::uint32_t kScope = 5;
  for (auto at = word; at > from && word - at < kScope && !outline.follows(at, kBreaks | gap::kDot | gap::kLine);
       --at) {
    if (outline.is(at - 1, Cue::kNegation)) return !outline.follows(at, gap::kHyphen);
    if (outline.is(at - 1, cue_set(Cue::kJoiner, Cue::kContrast))) return false;
  }
  return false;
}

Verdict judge_sentence(const Reading& reading, const Group& group, std::span<const Verdict> earlier) {
  return SentenceJudge(reading, group, earlier).judge();
}

}  // namespace brandtrace
