#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/base/names.hpp"
#include "core/text/key_table.hpp"
#include "core/text/phrases.hpp"

namespace brandtrace {

// The kinds of cue phrase. core/data/cues/en.txt says what each one means.
enum class Cue : std::uint8_t {
  // Among these, a phrase hides the shorter ones inside it: "can't go wrong" is no negation.
  kPraise,
  kMerit,
  kBest,
  kTop,
  kVerdict,
  kStart,
  kChoose,
  kOffer,
  kAudience,
  kCondition,
  kReject,
  kDrawback,
  kWarning,
  kUnknown,
  kHedge,
  kNegation,
  kExample,
  kRelation,
  kContrast,
  kOrdered,
  kUnordered,
  kFollowedBy,
  kTie,
  kNeutral,
  // These hide nothing.
  kFirst,
  kSecond,
  kThird,
  kFourth,
  kFifth,
  kOverall,
  kDepends,
  kDismissal,
  kPast,
  kSteps,
  kAction,
  kUse,
  kLabel,
  kField,
  kSources,
  kRankColumn,
  kSponsored,
  kPaid,
  kPricing,
  kAffiliate,
  kCommon,
  kFiller,
  kDeterminer,
  kPreposition,
  kPurpose,
  kOwnership,
  kMeans,
  kUnless,
  kEnough,
  kTransitive,
  kIndefinite,
  kJoiner,
  kCopula,
  kVerb,
  kCapability,
  kReporting,
  kPronoun,
  kAbbreviation
};
constexpr auto names(Cue) {
  return std::array{"praise",      "merit",     "best",       "top",       "verdict",     "start",       "choose",
                    "offer",       "audience",  "condition",  "reject",    "drawback",    "warning",     "unknown",
                    "hedge",       "negation",  "example",    "relation",  "contrast",    "ordered",     "unordered",
                    "followed_by", "tie",       "neutral",    "first",     "second",      "third",       "fourth",
                    "fifth",       "overall",   "depends",    "dismissal", "past",        "steps",       "action",
                    "use",         "label",     "field",      "sources",   "rank_column", "sponsored",   "paid",
                    "pricing",     "affiliate", "common",     "filler",    "determiner",  "preposition", "purpose",
                    "ownership",   "means",     "unless",     "enough",    "transitive",  "indefinite",  "joiner",
                    "copula",      "verb",      "capability", "reporting", "pronoun",     "abbreviation"};
}

// Kinds of cue, as bits.
using CueSet = std::uint64_t;
static_assert(kCount<Cue> == static_cast<std::size_t>(Cue::kAbbreviation) + 1 && kCount<Cue> <= 64);
template <class... Kinds>
constexpr CueSet cue_set(Kinds... kinds) {
  return ((CueSet{1} << static_cast<unsigned>(kinds)) | ...);
}
inline constexpr CueSet kPraising = cue_set(Cue::kPraise, Cue::kBest, Cue::kTop);
inline constexpr CueSet kChoosing = cue_set(Cue::kChoose, Cue::kStart);
inline constexpr CueSet kFaulting = cue_set(Cue::kDrawback, Cue::kWarning);
inline constexpr CueSet kOrdinals = cue_set(Cue::kFirst, Cue::kSecond, Cue::kThird, Cue::kFourth, Cue::kFifth);

// A cue that a user adds: one of the kinds in core/data/cues, and a phrase or pattern.
struct UserCue {
  std::string kind;
  std::string phrase;
  std::string language;  // Empty for English.
};

// The cue phrases of every language: the files in core/data/cues, and the user's.
class Cues {
 public:
  // Throws an InputError for an unknown kind of cue or a broken pattern.
  explicit Cues(std::span<const UserCue> added = {});

  // Sets `marks[i]` to the kinds of the phrases that cover word i, in the language of these words.
  // Returns false, and marks nothing, when no cues cover that language. `hits` is scratch space.
  bool mark(std::span<const Word> words, std::vector<PhraseHit>& hits, std::vector<CueSet>& marks) const;

 private:
  struct Language {
    std::string code;
    KeyTable<CueSet> words;  // The cues of one word,
    PhraseSet phrases;       // and those of several.
    bool has_common_words = false;
  };

  void add(std::string_view language, std::string_view kind, std::string_view pattern);

  std::vector<Language> languages_;  // English first.
};

}  // namespace brandtrace
