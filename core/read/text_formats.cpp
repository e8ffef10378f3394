#include <algorithm>
#include <array>
#include <utility>

#include "core/base/error.hpp"
#include "core/base/limits.hpp"
#include "core/read/format.hpp"
#include "core/read/vocabulary.hpp"

namespace brandtrace::read {
namespace {

class AnswerFormat : public FormatReader {
 public:
  explicit AnswerFormat(Table& table) : table_(table) {}

  void push(std::string_view chunk) override {
    text_ += chunk;
    // Twice the limit is past it even if every other byte is a CR. The reader refuses it.
    if (text_.size() > 2 * limits::kAnswerBytes + 1) {
      finish();
      table_.finish();
    }
  }

  void finish() override {
    table_.add_column("answer");
    table_.add({1, std::array<std::string_view, 1>{text_}});
  }

 private:
  Table& table_;
  std::string text_;
};

// "- Acme", "• Acme" and "2. Acme" are "Acme".
std::string_view without_marker(std::string_view line) {
  for (const std::string_view bullet : {"- ", "* ", "• "}) {
    if (line.starts_with(bullet)) return trimmed(line.substr(bullet.size()));
  }
  const auto rest = line.substr(std::ranges::find_if_not(line, is_digit) - line.begin());
  const bool numbered = rest.size() < line.size() && (rest.starts_with(". ") || rest.starts_with(") "));
  return numbered ? trimmed(rest.substr(2)) : line;
}

bool is_heading(std::string_view line) {
  const auto key = key_of(line);
  return listed("brand", key) || listed("brands", key) || listed("list_name", key);
}

class TypedListFormat : public FormatReader {
 public:
  explicit TypedListFormat(Table& table) : table_(table) {
    table_.add_column("brand");
    table_.add_column("aliases");
  }

  void push(std::string_view chunk) override {
    text_ += chunk;
    if (text_.size() > limits::kRowBytes) throw InputError("It is too long for a list of at most 100,000 names.");
  }

  void finish() override {
    const auto lines = split(text_, "\r\n");
    std::uint32_t number = 1;
    bool first = true;
    const char* counted_to = text_.data();
    for (const auto line : lines) {
      number += std::count(std::exchange(counted_to, line.data()), line.data(), '\n');
      if (line.starts_with("# ") || line.starts_with("```")) continue;
      if (std::exchange(first, false) && is_heading(line)) continue;
      // Commas part the brands of a single line. In a longer list they belong to a name, as in "Acme, Inc."
      const bool several = lines.size() == 1 && !line.starts_with('"') && line.find('|') == std::string_view::npos;
      for (const auto entry : several ? split(line, ",;") : std::vector{line}) add(number, without_marker(entry));
    }
  }

 private:
  void add(std::uint32_t number, std::string_view entry) {
    while (entry.ends_with(',') || entry.ends_with(';')) entry.remove_suffix(1);
    if (entry.size() > 1 && entry.starts_with('"') && entry.ends_with('"')) entry = entry.substr(1, entry.size() - 2);
    const auto end = std::min(entry.find_first_of("|\t"), entry.size());
    std::string aliases(entry.substr(end));
    std::ranges::replace(aliases, '\t', '|');
    table_.add({number, std::array<std::string_view, 2>{entry.substr(0, end), aliases}});
  }

  Table& table_;
  std::string text_;
};

}  // namespace

std::unique_ptr<FormatReader> answer_format(Table& table) { return std::make_unique<AnswerFormat>(table); }
std::unique_ptr<FormatReader> typed_list_format(Table& table) { return std::make_unique<TypedListFormat>(table); }

}  // namespace brandtrace::read
