#pragma once

#include <cstdint>
#include <limits>

#include <ankerl/unordered_dense.h>

namespace brandtrace {

// These iterate in insertion order, so output never depends on a hash.
template <class Key, class Value>
using HashMap = ankerl::unordered_dense::map<Key, Value>;
template <class Key>
using HashSet = ankerl::unordered_dense::set<Key>;

// "No index", for the dense tables where std::optional would double the size.
inline constexpr std::uint32_t kNone = std::numeric_limits<std::uint32_t>::max();

}  // namespace brandtrace
