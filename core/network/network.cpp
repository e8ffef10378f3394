#include "core/network/network.hpp"

#include <algorithm>
#include <utility>

namespace brandtrace {

Network::Network(const Corpus& corpus, const Frame& frame, const Selection& answers, Basis basis) {
  std::vector<Node> by_brand(frame.brands.size());
  nodes_in_.items.reserve(frame.mentions.size());
  for (const auto answer : answers) {
    const auto& row = frame.answers[answer];
    if (!in_network(row, basis)) continue;
    for (const auto& mention : frame.mentions_of(answer)) {
      if (!in_network(mention, basis)) continue;
      auto& node = by_brand[mention.brand];
      ++node.answers;
      if (row.shows_recommendation) {
        node.recommended = node.recommended.value_or(0) + (mention.recommended == Stance::kYes ? 1 : 0);
      }
      nodes_in_.items.push_back(mention.brand);
    }
    answers_.push_back(answer);
    nodes_in_.starts.push_back(static_cast<std::uint32_t>(nodes_in_.items.size()));
  }

  std::vector<std::uint32_t> node_of(by_brand.size());
  for (BrandId brand = 0; brand < by_brand.size(); ++brand) {
    if (by_brand[brand].answers == 0) continue;
    node_of[brand] = static_cast<std::uint32_t>(nodes_.size());
    nodes_.emplace_back(by_brand[brand]).brand = brand;
    answers_of_.starts.push_back(answers_of_.starts.back() + nodes_.back().answers);
  }
  for (auto& item : nodes_in_.items) item = node_of[item];
  answers_of_.items.resize(nodes_in_.items.size());
  auto next = answers_of_.starts;
  for (std::uint32_t answer = 0; answer < answers_.size(); ++answer) {
    for (const auto node : nodes_in_[answer]) answers_of_.items[next[node]++] = answer;
  }

  for (const auto& [facet, count] : {std::pair(Facet::kPromptId, &Node::prompts), {Facet::kEngine, &Node::engines}}) {
    const auto& column = corpus.facet(facet);
    std::vector<std::uint32_t> seen_by(column.values.size(), kNone);
    for (std::uint32_t node = 0; node < nodes_.size(); ++node) {
      nodes_[node].*count = count_distinct(node, column.cells, seen_by);
    }
  }
}

std::optional<std::uint32_t> Network::count_distinct(std::uint32_t node, std::span<const std::uint32_t> values,
                                                     std::vector<std::uint32_t>& seen_by) const {
  std::uint32_t distinct = 0;
  seen_by[0] = node;  // The empty value is none.
  for (const auto answer : answers_of_[node]) {
    distinct += std::exchange(seen_by[values[answers_[answer]]], node) != node ? 1 : 0;
  }
  return distinct > 0 ? std::optional(distinct) : std::nullopt;
}

std::vector<std::uint32_t> Network::count_partners(std::uint32_t a, std::vector<std::uint32_t>& counts) const {
  std::vector<std::uint32_t> partners;
  for (const auto answer : answers_of_[a]) {
    for (const auto b : nodes_in_[answer]) {
      if (b > a && counts[b]++ == 0) partners.push_back(b);
    }
  }
  std::ranges::sort(partners);
  return partners;
}

std::vector<Edge> Network::edges() const {
  std::vector<Edge> edges;
  std::vector<std::uint32_t> counts(nodes_.size());
  for (std::uint32_t a = 0; a < nodes_.size(); ++a) {
    for (const auto b : count_partners(a, counts)) edges.push_back({a, b, std::exchange(counts[b], 0)});
  }
  return edges;
}

void Network::each_edge(const std::function<void(const Edge&, std::span<const AnswerIndex>)>& visit) const {
  std::vector<std::uint32_t> counts(nodes_.size());
  std::vector<std::uint32_t> ends(nodes_.size());
  std::vector<AnswerIndex> shared;
  for (std::uint32_t a = 0; a < nodes_.size(); ++a) {
    const auto partners = count_partners(a, counts);
    std::uint32_t total = 0;
    for (const auto b : partners) ends[b] = std::exchange(total, total + counts[b]);
    shared.resize(total);
    for (const auto answer : answers_of_[a]) {
      for (const auto b : nodes_in_[answer]) {
        if (b > a) shared[ends[b]++] = answers_[answer];
      }
    }
    for (const auto b : partners) {
      const auto count = std::exchange(counts[b], 0);
      visit({a, b, count}, std::span(shared).subspan(ends[b] - count, count));
    }
  }
}

double Network::jaccard(const Edge& edge) const {
  return static_cast<double>(edge.count) / (nodes_[edge.a].answers + nodes_[edge.b].answers - edge.count);
}

double Network::lift(const Edge& edge) const {
  return static_cast<double>(edge.count) * answers() / nodes_[edge.a].answers / nodes_[edge.b].answers;
}

}  // namespace brandtrace
