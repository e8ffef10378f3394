#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <tuple>

namespace brandtrace {

// An enum gets the words that files and JSON use for it from an overload beside it:
//   constexpr auto names(Stance) { return std::array{"no", "uncertain", "yes"}; }
template <class Enum>
inline constexpr auto kNames =
    std::apply([](auto... words) { return std::array{std::string_view(words)...}; }, names(Enum{}));

template <class Enum>
constexpr std::string_view name_of(Enum value) {
  return kNames<Enum>[static_cast<std::size_t>(value)];
}

template <class Enum>
inline constexpr std::size_t kCount = names(Enum{}).size();

template <class Enum>
constexpr std::optional<Enum> from_name(std::string_view name) {
  for (std::size_t i = 0; i < kCount<Enum>; ++i) {
    if (name_of(static_cast<Enum>(i)) == name) return static_cast<Enum>(i);
  }
  return std::nullopt;
}

}  // namespace brandtrace
