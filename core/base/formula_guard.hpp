#pragma once

#include <string_view>

namespace brandtrace {

// Whether a CSV cell gets a leading apostrophe, so that a spreadsheet does not run it.
// Text that already looks guarded gets one more, which lets every cell read back as it was.
constexpr bool needs_guard(std::string_view cell) {
  const auto first = cell.find_first_not_of('\'');
  return first != std::string_view::npos && std::string_view("=+-@\t\r").find(cell[first]) != std::string_view::npos;
}

constexpr std::string_view without_guard(std::string_view cell) {
  return cell.starts_with('\'') && needs_guard(cell) ? cell.substr(1) : cell;
}

}  // namespace brandtrace
