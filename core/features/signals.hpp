#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/read/import.hpp"

namespace brandtrace {

// A named list of phrases. An answer has the signal if it has any of them.
struct Signal {
  std::string name;
  std::vector<std::string> phrases;
};

std::vector<Signal> read_signals(const Sheet& sheet);

// The sets under core/data/signals. An unknown name is a UsageError.
std::vector<std::string> signal_set_names();
std::vector<Signal> signal_set(std::string_view name);

}  // namespace brandtrace
