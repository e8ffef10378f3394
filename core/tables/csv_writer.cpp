#include "core/tables/csv_writer.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <cstdio>

#include "core/base/formula_guard.hpp"
#include "core/base/simd.hpp"

namespace brandtrace {

void CsvWriter::text(std::string_view value) {
  const char* at = value.data();
  const char* const end = at + value.size();
  const bool quoted = simd::find_any<',', '"', '\n', '\r'>(at, end) != end;
  if (quoted) buffer_ += '"';
  if (needs_guard(value)) buffer_ += '\'';
  for (const char* quote = nullptr; quoted && (quote = simd::find_any<'"'>(at, end)) != end; at = quote + 1) {
    buffer_.append(at, quote - at);
    buffer_ += "\"\"";
  }
  buffer_.append(at, end - at);
  if (quoted) buffer_ += '"';
}

void CsvWriter::integer(std::int64_t value) {
  std::array<char, 24> digits{};
  buffer_.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr - digits.data());
}

// Six significant digits hide the last-bit differences between mathematics libraries, and keep a tiny p above zero.
void CsvWriter::number(double value) {
  if (std::abs(value) >= 1e6) return integer(std::llround(value));
  std::array<char, 32> digits{};
  buffer_.append(digits.data(), std::snprintf(digits.data(), digits.size(), "%.6g", value == 0 ? 0.0 : value));
}

}  // namespace brandtrace
