#pragma once

#include <optional>

#include <nlohmann/json.hpp>

namespace brandtrace {

// Keys keep their order, so that scope.json reads from top to bottom.
using Json = nlohmann::ordered_json;

template <class T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json(nullptr);
}

}  // namespace brandtrace
