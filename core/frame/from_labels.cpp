#include "core/frame/from_labels.hpp"

#include <algorithm>
#include <limits>
#include <map>

#include "core/frame/from_coding.hpp"
#include "core/frame/ranks.hpp"

namespace brandtrace {
namespace {

std::optional<Place> earlier(std::optional<Place> a, std::optional<Place> b) {
  return a && b ? std::min(a, b) : a ? a : b;
}

// A brand that an answer has twice is one mention.
void add_or_merge(const Mention& mention, std::uint32_t begin, std::vector<Mention>& mentions) {
  const auto known = std::ranges::find(mentions.begin() + begin, mentions.end(), mention.brand, &Mention::brand);
  if (known == mentions.end()) return mentions.push_back(mention);
  ++known->occurrences;
  known->recommended = std::max(known->recommended, mention.recommended);
  known->top_pick = std::max(known->top_pick, mention.top_pick);
  known->position = earlier(known->position, mention.position);
  known->displayed = earlier(known->displayed, mention.displayed);
}

void rank_declared(std::span<Mention> mentions, Ties ties, AnswerRow& row) {
  std::map<Place, std::uint16_t> subjects;
  for (const auto& mention : mentions) {
    if (mention.position) ++subjects[*mention.position];
  }
  std::vector<Rung> rungs;
  rungs.reserve(subjects.size());
  for (const auto& [position, count] : subjects) rungs.push_back({position, count});
  const auto standings = rank_rungs(rungs, ties);
  row.tied = has_tie(rungs);
  for (auto& mention : mentions) {
    if (mention.position) mention.rank = standing_at(standings, *mention.position)->rank;
  }
}

}  // namespace

CodedColumns coded_columns(const Capture& capture) {
  return {std::ranges::any_of(capture.rows, [](const CodedRow& row) { return row.recommended.has_value(); }),
          std::ranges::any_of(capture.rows, [](const CodedRow& row) { return row.top_pick.has_value(); })};
}

AnswerRow summarise_coded(std::span<const CodedRow> rows, std::span<const BrandId> brands, CodedColumns columns,
                          Completeness completeness, Ties ties, std::vector<Mention>& mentions) {
  const auto begin = static_cast<std::uint32_t>(mentions.size());
  bool ranked = false;
  for (const auto& coded : rows) {
    ranked |= coded.rank.has_value();
    add_or_merge({.brand = brands[coded.brand],
                  .position = coded.rank,
                  .displayed = coded.appearance,
                  .recommended = coded.recommended,
                  .top_pick = coded.top_pick},
                 begin, mentions);
  }
  const auto own = std::span(mentions).subspan(begin);
  AnswerRow row{.begin = begin,
                .end = static_cast<std::uint32_t>(mentions.size()),
                .status = status_of(completeness, ranked ? Status::kOrdered : Status::kUnordered),
                .shows_recommendation = columns.recommendation,
                .shows_top_pick = columns.top_pick};
  if (row.status == Status::kOrdered) rank_declared(own, ties, row);

  // The order of a file's rows is no evidence, so who came first is known only from its numbers.
  const auto order = [](const Mention& mention) {
    return std::uint64_t{mention.displayed.value_or(std::numeric_limits<Place>::max())} << 32 | mention.brand;
  };
  if (!std::ranges::is_sorted(own, {}, order)) std::ranges::sort(own, {}, order);
  row.shows_first = own.size() < 2 || (own.back().displayed && own[0].displayed != own[1].displayed);
  if (row.shows_first && !own.empty()) own[0].first = true;
  return row;
}

AnswerRow summarise_judged(std::span<const JudgedBrand> judged, std::span<const BrandId> brands,
                           Completeness completeness, std::vector<Mention>& mentions) {
  const auto begin = static_cast<std::uint32_t>(mentions.size());
  for (std::size_t i = 0; i < judged.size(); ++i) {
    add_or_merge({.brand = brands[i],
                  .displayed = static_cast<Place>(i + 1),
                  .recommended = judged[i].recommended,
                  .top_pick = judged[i].top_pick,
                  .sentiment = judged[i].sentiment,
                  .first = i == 0},
                 begin, mentions);
  }
  return {.begin = begin,
          .end = static_cast<std::uint32_t>(mentions.size()),
          .status = status_of(completeness, Status::kUnordered)};
}

}  // namespace brandtrace
