#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <memory>
#include <string_view>

namespace brandtrace {

// As memcpy, but inline for short text: WASM's own copy instruction calls out of the module, which costs more than
// copying a table cell. Returns the end of the copy.
inline char* copy_text(char* to, std::string_view text) {
  const char* const from = text.data();
  const std::size_t size = text.size();
  const auto both_ends = [&]<std::size_t Width>() {
    std::memcpy(to, from, Width);
    std::memcpy(to + size - Width, from + size - Width, Width);
  };
  if (size > 512) {
    std::memcpy(to, from, size);
  } else if (size >= 16) {
    for (std::size_t at = 0; at + 16 < size; at += 16) std::memcpy(to + at, from + at, 16);
    std::memcpy(to + size - 16, from + size - 16, 16);
  } else if (size >= 8) {
    both_ends.operator()<8>();
  } else if (size >= 4) {
    both_ends.operator()<4>();
  } else if (size > 0) {
    both_ends.operator()<1>();
    to[size / 2] = from[size / 2];
  }
  return to + size;
}

// A string for hot loops: appending is inline, and growing does not fill.
class Buffer {
 public:
  Buffer& operator+=(std::string_view text) {
    end_at(copy_text(room(text.size()), text));
    return *this;
  }

  Buffer& operator+=(char c) {
    *room(1) = c;
    ++size_;
    return *this;
  }

  // Where `bytes` more may be written. `end_at` then says how far they were.
  char* room(std::size_t bytes) {
    if (capacity_ - size_ < bytes) grow(bytes);
    return data_.get() + size_;
  }
  void end_at(const char* end) { size_ = end - data_.get(); }

  void clear() { size_ = 0; }
  void pop_back() { --size_; }
  std::size_t size() const { return size_; }
  std::string_view view() const { return {data_.get(), size_}; }

 private:
  [[gnu::noinline]] void grow(std::size_t bytes) {
    const auto capacity = std::max({2 * capacity_, size_ + bytes, std::size_t{256}});
    auto grown = std::make_unique_for_overwrite<char[]>(capacity);
    copy_text(grown.get(), view());
    data_ = std::move(grown);
    capacity_ = capacity;
  }

  std::unique_ptr<char[]> data_;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

}  // namespace brandtrace
