#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/base/containers.hpp"
#include "core/base/labels.hpp"
#include "core/base/span.hpp"
#include "core/corpus/brand_list.hpp"

// What the rules decide about one answer. Reviewers' decisions are applied to a copy, and ranks come after that.
namespace brandtrace {

inline constexpr std::string_view kCodebookVersion = "1";

// The rules of docs/codebook.md.
enum class Rule : std::uint8_t {
  kM1,
  kM2,
  kM3,
  kM4,
  kM5,
  kR0,
  kR1,
  kR2,
  kR3,
  kR4,
  kR5,
  kR6,
  kO1,
  kO2,
  kO3,
  kO4,
  kO5,
  kO6,
  kO7,
  kReviewer
};
constexpr auto names(Rule) {
  return std::array{"M1", "M2", "M3", "M4", "M5", "R0", "R1", "R2", "R3", "R4",
                    "R5", "R6", "O1", "O2", "O3", "O4", "O5", "O6", "O7", "reviewer"};
}

// Why an occurrence got a label, or an answer its order. Finer than a rule, so that it can be put in plain words.
enum class Reason : std::uint8_t { kReviewer };
Rule rule_of(Reason reason);
std::string_view explain(Reason reason);  // One sentence for an analyst.

// How the words in the answer were tied to the brand.
enum class Identity : std::uint8_t { kName, kAlias, kDomain, kContested, kReviewer };
constexpr auto names(Identity) { return std::array{"name", "alias", "domain", "contested", "reviewer"}; }

// A subject heads a list item, heading or table row. An incidental brand stands in another's entry.
enum class Role : std::uint8_t { kSubject, kProse, kIncidental, kCitation };
constexpr auto names(Role) { return std::array{"subject", "prose", "incidental", "citation"}; }

enum class BlockType : std::uint8_t { kParagraph, kHeading, kNumberedItem, kBulletItem, kTableRow, kCode, kSources };
constexpr auto names(BlockType) {
  return std::array{"paragraph", "heading", "numbered_item", "bullet_item", "table_row", "code", "sources"};
}

enum class Prominence : std::uint8_t { kLow, kMedium, kHigh };
constexpr auto names(Prominence) { return std::array{"low", "medium", "high"}; }

enum class Sponsorship : std::uint8_t { kNo, kUnknown, kYes };
constexpr auto names(Sponsorship) { return std::array{"no", "unknown", "yes"}; }

struct Occurrence {
  Span span;      // The surface form.
  Span evidence;  // The sentence or entry that was read for the recommendation.
  Span cue;       // The words that decided it, which may stand in a lead-in. Empty when there were none.
  BrandId brand = 0;
  std::uint32_t block = 0;              // Blocks are numbered through the answer, from 0.
  std::uint32_t parent = kNone;         // The block that this one is nested in or stands under.
  std::uint32_t ranking = kNone;        // An index into Coding::rankings, for the subject of a ranked entry.
  std::optional<Place> displayed;       // A subject's place in its list or table, ranked or not.
  std::optional<Place> position;        // The place that `ranking` states for it (O4).
  Identity identity = Identity::kName;  // A contested alias counts for no brand (M5).
  Role role = Role::kProse;
  BlockType block_type = BlockType::kParagraph;
  Prominence prominence = Prominence::kLow;
  Sponsorship sponsored = Sponsorship::kNo;
  Stance recommendation = Stance::kNo;
  std::optional<Sentiment> sentiment;  // Null in a language without cues.
  bool top_pick = false;
  bool advised_against = false;
  bool cited = false;  // Its block has a link or a source chip.
  Reason stance_reason{};
  Reason order_reason{};  // Why it has its position, or why it has none.
};

// One stated place of a ranking, and how many subjects share it. Brands that are not in the list count too.
struct Rung {
  Place position = 0;
  std::uint16_t subjects = 1;
};

struct Ranking {
  Span span;
  Span signal;              // The first number, medal or phrase that shows the order.
  std::vector<Rung> rungs;  // Ascending.
  bool primary = false;
  bool sponsored = false;
};

struct SponsoredBlock {
  Span span;
  Span label;
};

struct Coding {
  std::vector<Occurrence> occurrences;  // In the order of the text.
  std::vector<Ranking> rankings;
  std::vector<SponsoredBlock> sponsored;
  Status order = Status::kUnordered;  // Ordered, multiple or unordered.
  Reason order_reason{};
  bool has_cues = true;    // False when no cue file covers the answer's language.
  bool looks_cut = false;  // The text ends in mid-sentence. This only flags; it is no status (D1).
};

}  // namespace brandtrace
