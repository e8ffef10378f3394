#include "core/text/fold.hpp"

#include "core/text/unicode.hpp"

namespace brandtrace {
namespace {

// The size of the white space character at `at`, or 0.
std::uint32_t space_at(std::string_view text, std::size_t at) {
  const auto byte = static_cast<std::uint8_t>(text[at]);
  if (byte < 0x80) return byte == ' ' || (byte >= '\t' && byte <= '\r') ? 1 : 0;
  const auto [point, size] = decode_utf8(text, at);
  return class_of(point) == CharClass::kSpace ? size : 0;
}

}  // namespace

std::string fold(std::string_view text) {
  text = trim(text);
  std::string folded;
  folded.reserve(text.size());
  for (std::size_t at = 0; at < text.size();) {
    if (const auto size = space_at(text, at)) {
      if (!folded.ends_with(' ')) folded += ' ';
      at += size;
    } else {
      at += append_folded(text, at, folded);
    }
  }
  return folded;
}

std::string_view trim(std::string_view text) {
  while (!text.empty()) {
    const auto size = space_at(text, 0);
    if (size == 0) break;
    text.remove_prefix(size);
  }
  while (!text.empty()) {
    const auto last = code_point_start(text, text.size() - 1);
    if (last + space_at(text, last) != text.size()) break;
    text = text.substr(0, last);
  }
  return text;
}

}  // namespace brandtrace
