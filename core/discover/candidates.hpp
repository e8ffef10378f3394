#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/discover/naming.hpp"
#include "core/discover/runs.hpp"

namespace brandtrace::discovery {

// The runs that hold one name.
struct Candidate {
  std::string key;
  std::vector<std::uint32_t> runs;  // Ascending.
  bool is_name = false;             // Not a heading, a field or a common noun.
  bool is_brand = false;            // And one of the things that the answers offer.
};

struct Candidates {
  const Sightings& sightings;
  std::vector<Cut> cuts;             // One for each run,
  std::vector<std::uint32_t> owner;  // as is this index into `all`, or kNone.
  std::vector<Candidate> all;
  HashMap<std::string, std::uint32_t> by_key;

  // kNone if no run holds this name.
  std::uint32_t find(const std::string& key) const {
    const auto found = by_key.find(key);
    return found == by_key.end() ? kNone : found->second;
  }
};

// Groups the runs by name, and decides which are names and which of those are brands.
Candidates weigh_candidates(const Sightings& sightings);

}  // namespace brandtrace::discovery
