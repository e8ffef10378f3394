#include "core/text/search.hpp"

#include <algorithm>

#include "core/base/simd.hpp"
#include "core/text/fold.hpp"

namespace brandtrace {
namespace {

char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + ('a' - 'A')) : c; }

// Sixteen places at a time are tested for the first and the last byte, and only those that pass for the rest.
std::optional<Span> find_lowered(std::string_view text, std::string_view needle) {
  if (text.size() < needle.size()) return std::nullopt;
  const auto matches = [&](std::size_t at) {
    return std::ranges::equal(text.substr(at, needle.size()), needle, {}, lower);
  };
  const auto span = [&](std::size_t at) {
    return Span{static_cast<std::uint32_t>(at), static_cast<std::uint32_t>(at + needle.size())};
  };
  const auto like = [&](std::size_t at, char c) {
    return (simd::load(text.data() + at) | 0x20) == static_cast<std::uint8_t>(c | 0x20);
  };
  const auto places = text.size() - needle.size() + 1;
  std::size_t at = 0;
  for (; at + 16 <= places; at += 16) {
    for (auto bits = simd::bits(like(at, needle.front()) & like(at + needle.size() - 1, needle.back())); bits != 0;
         bits &= bits - 1) {
      if (matches(at + std::countr_zero(bits))) return span(at + std::countr_zero(bits));
    }
  }
  for (; at < places; ++at) {
    if (matches(at)) return span(at);
  }
  return std::nullopt;
}

}  // namespace

TextSearch::TextSearch(std::string_view typed) : typed_(trim(typed)) {
  std::ranges::transform(typed_, typed_.begin(), lower);
  if (std::ranges::any_of(typed_, [](char c) { return (c & 0x80) != 0; })) folded_ = fold(typed_);
}

std::optional<Span> TextSearch::in(std::string_view text) const {
  if (empty()) return Span{};
  if (const auto found = find_lowered(text, typed_)) return found;
  // Folding moves the bytes, so such a match has no place to point at.
  return !folded_.empty() && fold(text).find(folded_) != std::string::npos ? std::optional(Span{}) : std::nullopt;
}

}  // namespace brandtrace
