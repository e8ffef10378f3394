#pragma once

#include <cstddef>

// Input past these is refused. docs/input.md lists them for users.
namespace brandtrace::limits {

inline constexpr std::size_t kAnswerBytes = std::size_t{1} << 20;
inline constexpr std::size_t kRowBytes = std::size_t{16} << 20;
inline constexpr std::size_t kColumns = 2'000;
inline constexpr std::size_t kJsonDepth = 256;
inline constexpr std::size_t kBrandsPerAnswer = 1'000;
inline constexpr std::size_t kBrandNames = 100'000;

}  // namespace brandtrace::limits
