#include <algorithm>

#include "core/base/error.hpp"
#include "core/base/limits.hpp"
#include "core/read/capture_builder.hpp"
#include "core/read/outcome.hpp"
#include "core/read/values.hpp"

namespace brandtrace::read {
namespace {

// Remembers what the few spellings of a column mean.
template <class Value, std::optional<Value> (*Read)(const Row&, const Layout&, std::uint32_t)>
class Spellings {
 public:
  std::optional<Value> read(const Row& row, const Layout& layout, Role role) {
    if (!layout.has(role)) return std::nullopt;
    const auto column = layout[role].front();
    for (const auto& [spelling, value] : known_) {
      if (same(spelling, row[column])) return value;
    }
    const auto value = Read(row, layout, column);
    if (known_.size() < 16) known_.emplace_back(row[column], value);
    return value;
  }

 private:
  std::vector<std::pair<std::string, std::optional<Value>>> known_;
};

// Some trackers write true, and leave false empty.
template <class Value>
bool fill_blank_as_no(std::vector<CodedRow>& rows, std::optional<Value> CodedRow::* field, Value yes, Value no) {
  bool any_blank = false;
  bool any_yes = false;
  for (const auto& row : rows) {
    if (row.*field && row.*field != yes) return false;
    (row.*field ? any_yes : any_blank) = true;
  }
  if (!any_blank || !any_yes) return false;
  for (auto& row : rows) row.*field = (row.*field).value_or(no);
  return true;
}

class CodedReader : public RowReader {
 public:
  explicit CodedReader(Reading& reading)
      : layout_(reading.layout), source_(reading.source), builder_(reading), capture_(builder_.capture) {
    capture_.coded = true;
    if (layout_.has(Role::kAnswerId)) return;
    if (!layout_.has(Role::kPrompt) && !layout_.has(Role::kPromptId) && layout_.has(Role::kBrand)) {
      throw InputError("It has brands, but no column that says which answer each is from. " + layout_.describe() +
                       " Name that column with --map answer_id=COLUMN.");
    }
    if (layout_.has(Role::kBrand)) {
      source_.notices.emplace_back(
          "It has no answer_id, so rows with one prompt, engine, run and date are one answer.");
    }
  }

  void add(const Row& row) override {
    const auto role = layout_.has(Role::kBrand) ? Role::kBrand : Role::kBrands;
    const auto brand = layout_.value(row, role);
    if (brand.empty()) {
      if (builder_.skips(row)) return;
      builder_.check_reaches(row, role);
    }
    ++source_.rows;
    const auto answer = answer_of(row);
    if (brand.empty() || mentioned_.read(row, layout_, Role::kMentioned) == false) return;
    if (role == Role::kBrand) {
      add_brand(row, answer, brand, place(row, Role::kPosition));
    } else if (!is_null(brand)) {
      for (const auto& name : read_list(brand, "|;\n,")) add_brand(row, answer, name, std::nullopt);
    }
  }

  Imported finish() override {
    const auto note = [&](Role role, const char* what) {
      source_.notices.push_back("The column " + in_quotes(layout_.columns[layout_[role].front()].name) + what);
    };
    const auto* blank = " holds only yes and empty cells, so empty is read as no.";
    if (fill_blank_as_no(capture_.rows, &CodedRow::recommended, Stance::kYes, Stance::kNo)) {
      note(Role::kRecommended, blank);
    }
    if (fill_blank_as_no(capture_.rows, &CodedRow::top_pick, true, false)) note(Role::kTopPick, blank);
    for (const auto& [role, field] :
         {std::pair(Role::kPosition, &CodedRow::appearance), {Role::kRank, &CodedRow::rank}}) {
      if (!has_zero_) break;
      if (const auto* what = settle_zeros(field)) note(role, what);
    }
    return builder_.finish();
  }

 private:
  std::uint32_t answer_of(const Row& row) {
    const auto id = layout_.value(row, Role::kAnswerId);
    if (id.empty() && layout_.has(Role::kAnswerId)) {
      throw InputError("The cell of " + in_quotes(layout_.columns[layout_[Role::kAnswerId].front()].name) +
                           " is empty. Give each row the id of its answer.",
                       row.number);
    }
    const auto next = static_cast<std::uint32_t>(capture_.answers.size());
    const bool row_is_answer = id.empty() && !layout_.has(Role::kBrand);
    if (row_is_answer) {
      current_ = next;
    } else if (next == 0 || !same(id, capture_.answers[current_].id) || !builder_.continues(row, current_)) {
      current_ = look_up(row, id, next);
    }
    if (current_ != next) {
      builder_.add_to_answer(row, current_);
    } else {
      builder_.add_answer(row, id);
      capture_.answers.back().completeness = completeness_of(row, layout_);
      sizes_.push_back(0);
    }
    return current_;
  }

  // The answer that a row belongs to, or `next`. While ids only rise, each is new and no index is needed.
  std::uint32_t look_up(const Row& row, std::string_view id, std::uint32_t next) {
    if (keys_.size() == 0 && (next == 0 || id > capture_.answers.back().id)) return next;
    while (keys_.size() < next) keys_.intern(builder_.identity(keys_.size()));
    return keys_.intern(builder_.identity(row, id));
  }

  std::optional<Place> place(const Row& row, Role role) {
    if (!layout_.has(role)) return std::nullopt;
    const auto cell = row[layout_[role].front()];
    std::optional<Place> value;
    if (cell.size() == 1 && is_digit(cell[0])) {
      value = cell[0] - '0';
    } else if (cell.size() == 2 && is_digit(cell[0]) && is_digit(cell[1])) {
      value = (cell[0] - '0') * 10 + cell[1] - '0';
    } else if (!cell.empty()) {
      value = read_place(row, layout_, layout_[role].front());
    }
    has_zero_ = has_zero_ || value == 0;
    return value;
  }

  void add_brand(const Row& row, std::uint32_t answer, std::string_view name, std::optional<Place> appearance) {
    auto brand = capture_.spellings.find(name);
    if (brand == kNone) brand = capture_.spellings.intern(with_lf(name, scratch_));
    capture_.rows.push_back({answer, brand, recommended_.read(row, layout_, Role::kRecommended),
                             top_pick_.read(row, layout_, Role::kTopPick), appearance, place(row, Role::kRank)});
    if (++sizes_[answer] > limits::kBrandsPerAnswer) count_brands(row, answer);
  }

  // Rows may repeat a brand, so an answer with too many rows has its distinct brands counted.
  void count_brands(const Row& row, std::uint32_t answer) {
    distinct_.resize(capture_.answers.size());
    for (; counted_ < capture_.rows.size(); ++counted_) {
      const auto& coded = capture_.rows[counted_];
      if (pairs_.insert(std::uint64_t{coded.answer} << 32 | coded.brand).second) ++distinct_[coded.answer];
    }
    if (distinct_[answer] <= limits::kBrandsPerAnswer) return;
    throw InputError(
        "The answer " + in_quotes(capture_.answers[answer].id) +
            " has more than 1,000 brands, the limit for one answer. Check that the ids tell answers apart.",
        row.number);
  }

  // Positions count from 0 if every answer that has any has a 0. Otherwise a 0 is "none". Returns which it was.
  const char* settle_zeros(std::optional<Place> CodedRow::* field) {
    std::vector<Place> lowest(capture_.answers.size(), UINT16_MAX);
    for (const auto& row : capture_.rows) {
      lowest[row.answer] = std::min(lowest[row.answer], (row.*field).value_or(UINT16_MAX));
    }
    if (std::ranges::find(lowest, 0) == lowest.end()) return nullptr;
    const bool from_zero = std::ranges::all_of(lowest, [](Place place) { return place == 0 || place == UINT16_MAX; });
    for (auto& row : capture_.rows) {
      auto& value = row.*field;
      if (value && from_zero) ++*value;
      if (value == 0) value.reset();
    }
    return from_zero ? " counts from 0, so 1 is added to it." : " holds zeros, which are read as no place.";
  }

  const Layout& layout_;
  Source& source_;
  CaptureBuilder builder_;
  Capture& capture_;
  std::uint32_t current_ = 0;
  Interner keys_;                     // Its ids are those of the answers.
  std::vector<std::uint32_t> sizes_;  // The rows of each answer.
  std::vector<std::uint32_t> distinct_;
  HashSet<std::uint64_t> pairs_;  // Answer and brand, of the first `counted_` rows.
  std::size_t counted_ = 0;
  Spellings<Stance, read_stance> recommended_;
  Spellings<bool, read_flag> top_pick_;
  Spellings<bool, read_flag> mentioned_;
  bool has_zero_ = false;
  std::string scratch_;
};

}  // namespace

std::unique_ptr<RowReader> coded_reader(Reading& reading) { return std::make_unique<CodedReader>(reading); }

}  // namespace brandtrace::read
