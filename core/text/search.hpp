#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/base/span.hpp"

namespace brandtrace {

// Finds what a user types into a search box: any part of a word, in upper or lower case.
class TextSearch {
 public:
  explicit TextSearch(std::string_view typed);

  bool empty() const { return typed_.empty(); }
  std::optional<Span> in(std::string_view text) const;

 private:
  std::string typed_;   // With ASCII in lower case.
  std::string folded_;  // Only when `typed_` is not all ASCII.
};

}  // namespace brandtrace
