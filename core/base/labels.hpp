#pragma once

#include <array>
#include <cstdint>

#include "core/base/names.hpp"

// The labels that the rules, reviewers and already coded files have in common.
namespace brandtrace {

// Sorted by strength: a brand takes the greatest stance of its occurrences.
enum class Stance : std::uint8_t { kNo, kUncertain, kYes };
constexpr auto names(Stance) { return std::array{"no", "uncertain", "yes"}; }

enum class Sentiment : std::uint8_t { kNeutral, kPositive, kCautionary, kNegative };
constexpr auto names(Sentiment) { return std::array{"neutral", "positive", "cautionary", "negative"}; }

// Codebook D1. Each answer has exactly one.
enum class Status : std::uint8_t { kMissing, kTruncated, kOrdered, kMultiple, kUnordered };
constexpr auto names(Status) { return std::array{"missing", "truncated", "ordered", "multiple", "unordered"}; }

// A place in a ranking, from 1.
using Place = std::uint16_t;

}  // namespace brandtrace
