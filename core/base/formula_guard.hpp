#pragma once

#include <string_view>

namespace brandtrace {

// Whether a CSV cell gets a leading apostrophe, so that a spreadsheet does not run it.
// Text that already looks guarded gets one more, which lets every cell read back as it was.
constexpr bool needs_guard(std::string_view cell) {
  for (const char c : cell) {
    if (c != '\'') return c == '=' || c == '+' || c == '-' || c == '@' || c == '\t' || c == '\r';
  }
  return false;
}

constexpr std::string_view without_guard(std::string_view cell) {
  return cell.starts_with('\'') && needs_guard(cell) ? cell.substr(1) : cell;
}

}  // namespace brandtrace
