#pragma once

#include <charconv>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace brandtrace {

// Null unless all of the text is one number that fits.
template <class Integer>
std::optional<Integer> parse_integer(std::string_view text) {
  Integer value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

// "1 answer", "2 answers".
inline std::string counted(std::size_t count, std::string_view noun) {
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

template <class Strings>
std::string joined(const Strings& parts, std::string_view separator) {
  std::string text;
  for (const auto& part : parts) text.append(separator).append(part);
  return text.erase(0, separator.size());
}

}  // namespace brandtrace
