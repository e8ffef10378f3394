#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace brandtrace {

// Values by word key, for look-ups that are made for every word of a corpus. It is kept so empty that a look-up
// almost never takes a second step, whether it finds a value or not.
template <class Value>
class KeyTable {
 public:
  // A default value for a key that was never set.
  const Value& get(std::uint64_t key) const { return rows_[slots_[slot_of(key)]].value; }

  Value& operator[](std::uint64_t key) {
    if (rows_.size() * kSlotsPerRow >= slots_.size()) grow();
    std::uint32_t& row = slots_[slot_of(key)];
    if (row == 0) {
      row = static_cast<std::uint32_t>(rows_.size());
      rows_.push_back({key, {}});
    }
    return rows_[row].value;
  }

 private:
  static constexpr std::size_t kSlotsPerRow = 16;

  struct Row {
    std::uint64_t key = 0;
    Value value{};
  };

  std::size_t slot_of(std::uint64_t key) const {
    const std::size_t mask = slots_.size() - 1;
    auto slot = static_cast<std::size_t>(key >> 32) & mask;
    // One branch and not two: whether a word is known is too even a bet to predict.
    while (static_cast<std::uint64_t>(slots_[slot] != 0) * (rows_[slots_[slot]].key ^ key) != 0)
      slot = (slot + 1) & mask;
    return slot;
  }

  void grow() {
    slots_.assign(slots_.size() * 2, 0);
    for (std::uint32_t row = 1; row < rows_.size(); ++row) slots_[slot_of(rows_[row].key)] = row;
  }

  std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(kSlotsPerRow);
  std::vector<Row> rows_ = std::vector<Row>(1);  // Row 0 is the default.
};

}  // namespace brandtrace
