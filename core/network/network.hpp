#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "core/frame/filter.hpp"

namespace brandtrace {

// Whether an edge joins brands that are mentioned together, or recommended together.
enum class Basis : std::uint8_t { kMention, kRecommendation };
constexpr auto names(Basis) { return std::array{"mention", "recommendation"}; }

// Each count is of distinct things, and null when the input does not tell.
struct Node {
  BrandId brand = 0;
  std::uint32_t answers = 0;
  std::optional<std::uint32_t> prompts;
  std::optional<std::uint32_t> engines;
  std::optional<std::uint32_t> recommended;
};

struct Edge {
  std::uint32_t a = 0;  // Indexes into the nodes, with a < b.
  std::uint32_t b = 0;
  std::uint32_t count = 0;
};

// Whether an answer could add an edge, and whether a mention in it can.
inline bool in_network(const AnswerRow& row, Basis basis) {
  return row.status != Status::kMissing && (basis == Basis::kMention || row.shows_recommendation);
}
inline bool in_network(const Mention& mention, Basis basis) {
  return basis == Basis::kMention || mention.recommended == Stance::kYes;
}

// One count for each answer and pair. Isolated brands are kept; there are no self-loops and no empty edges.
class Network {
 public:
  Network(const Corpus& corpus, const Frame& frame, const Selection& answers, Basis basis);

  // Sorted by name.
  const std::vector<Node>& nodes() const { return nodes_; }

  // The answers that could have added an edge.
  std::uint32_t answers() const { return static_cast<std::uint32_t>(answers_.size()); }

  // Both are sorted by name. The second never holds more than one node's edges, with their answers in order of id.
  std::vector<Edge> edges() const;
  void each_edge(const std::function<void(const Edge&, std::span<const AnswerIndex>)>& visit) const;

  // Of the answers with either brand, the share with both.
  double jaccard(const Edge& edge) const;
  // The count over what two independent brands would give.
  double lift(const Edge& edge) const;

 private:
  // Lists of numbers, end to end.
  struct Lists {
    std::vector<std::uint32_t> starts{0};
    std::vector<std::uint32_t> items;

    std::span<const std::uint32_t> operator[](std::size_t list) const {
      return {items.data() + starts[list], items.data() + starts[list + 1]};
    }
  };

  // Adds to `counts` the partners of node `a` that come after it, and returns them, sorted.
  std::vector<std::uint32_t> count_partners(std::uint32_t a, std::vector<std::uint32_t>& counts) const;
  std::optional<std::uint32_t> count_distinct(std::uint32_t node, std::span<const std::uint32_t> values,
                                              std::vector<std::uint32_t>& seen_by) const;

  std::vector<Node> nodes_;
  Selection answers_;
  Lists nodes_in_;    // For each of `answers_`.
  Lists answers_of_;  // For each node, indexes into `answers_`.
};

}  // namespace brandtrace
