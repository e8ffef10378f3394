#include "core/discover/variants.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "core/discover/tally.hpp"
#include "core/text/fold.hpp"

namespace brandtrace::discovery {
namespace {

constexpr std::size_t kMostAliases = 12;

// Its spellings, the commonest first.
std::vector<std::string> spellings_of(const Candidates& candidates, const Candidate& candidate) {
  std::map<std::string, std::uint32_t> uses;
  for (const auto run : candidate.runs) ++uses[candidates.spelling_in(run)];
  std::vector<std::string> spellings;
  for (const auto& entry : uses) spellings.push_back(entry.first);
  std::ranges::stable_sort(spellings, std::greater{}, [&](const std::string& spelling) { return uses[spelling]; });
  return spellings;
}

// The commonest spelling, with the "The" or "'s" that it has as the subject of entries.
std::string full_name(const Candidates& candidates, const Candidate& candidate, std::string name) {
  int article = 0;
  int possessive = 0;
  for (const auto index : candidate.runs) {
    const Run& run = candidates.sightings.runs[index];
    if (run.stand == Stand::kProse ? run.article : run.stand == Stand::kSubject && !run.acts) article += run.article ? 1 : -1;
    if (run.stand == Stand::kSubject) possessive += candidates.cuts[index].name.back().possessive ? 1 : -1;
  }
  return (article > 0 ? "The " : "") + std::move(name) + (possessive > 0 ? "'s" : "");
}

// The keys of the first term after the name, and of the first two.
std::vector<std::string> lines_in(std::span<const Term> rest) {
  std::vector<std::string> keys;
  for (std::size_t size = 1; size <= std::min<std::size_t>(2, rest.size()); ++size) keys.push_back(key_of(rest.first(size)));
  return keys;
}

class Grouper {
 public:
  explicit Grouper(const Candidates& candidates) : candidates_(candidates), all_(candidates.all), parents_(all_.size()) {
    std::iota(parents_.begin(), parents_.end(), 0U);
    
  }

  // For each candidate, the one whose name it goes by.
  std::vector<std::uint32_t> group() {
    for (std::uint32_t id = 0; id < all_.size(); ++id) {
      if (!all_[id].is_brand) continue;
      join_short_forms(id);
      join_parts(id);
join_edition(id);
      join_followers(id);
    }
    for (std::uint32_t id = 0; id < all_.size(); ++id) parents_[id] = root(id);
    return parents_;
  }

 private:
  std::uint32_t root(std::uint32_t id) {
    while (parents_[id] != id) id = parents_[id] = parents_[parents_[id]];
    return id;
  }

  void join(std::uint32_t alias, std::uint32_t brand) {
    if (alias != kNone && brand != kNone && parents_[alias] == alias) parents_[alias] = root(brand);
  }

  
  bool is_brand(std::uint32_t id) const { return id != kNone && all_[id].is_brand; }

  // "ABC" for "Acme Business Cloud", and "Acmetra" for "Acmetra.ai".
  void join_short_forms(std::uint32_t id) {
    const auto name = all_[id].name;
    for (const auto& key : abbreviations_of(name)) {
      const auto found = candidates_.find(key);
      if (found != kNone && all_[found].name[0].spelling != Spelling::kEveryday) join(found, id);
    }
    const std::string spelling = candidates_.spelling_in(all_[id].runs.front());
    const auto stem = candidates_.find(squash(without_domain_ending(spelling)));
    if (stem == kNone || !all_[stem].is_name) return;
    join_rarer(stem, id);
 }

 void join_rarer(std::uint32_t other, std::uint32_t brand) {
   if (is_brand(other) && all_[other].answers > all_[brand].answers) join(brand, other); else join(other, brand);
 }

 // Whether at least half of the answers with `part` also have `whole`.
 bool goes_with(std::uint32_t part, std::uint32_t whole) const {
   const auto answer_of = [&](std::uint32_t run) { return candidates_.sightings.runs[run].answer; };
   if (all_[part].answers > 2 * all_[whole].answers) return false;
   Tally shared;
   for (const auto run : all_[part].runs) {
     if (std::ranges::binary_search(all_[whole].runs, answer_of(run), {}, answer_of)) shared.add(answer_of(run));
   }
   return 2 * *shared >= all_[part].answers;
 }

 // "Acmetra" for "Acmetra Labs", "Lumo" for "Acme Lumo", and both halves of "Acme & Lumo".
 void join_parts(std::uint32_t id) {
   const auto name = all_[id].name;
   if (name.size() < 2) return;
   const auto first = candidates_.find(name.front().key);
   const auto last = candidates_.find(name.back().key);
   if (name.size() == 2 && name[1].after_ampersand) {
     for (const auto half : {first, last}) {
       if (is_brand(half) && all_[half].answers <= 2 * all_[id].answers) join(half, id);
     }
     return;
   }
   if (name.size() == 2 && last != kNone && all_[last].is_name && (is_brand(last) || (name[1].spelling == Spelling::kCoined && goes_with(last, id)))) join_rarer(last, id);
   const auto is_place = [](const Run& run, auto) { return run.place; };
if (first != kNone && all_[first].is_name && std::size_t{2} * candidates_.count_runs(all_[first], is_place) < all_[first].runs.size() && goes_with(first, id)) join(first, id);
 }

  // "AcmeTraXC" and "AcmeTra2" are editions of "AcmeTra".
  void join_edition(std::uint32_t id) {
    const std::string spelling = candidates_.spelling_in(all_[id].runs.front());
    for (std::size_t size = 4; size < spelling.size(); ++size) {
      const auto is_small = [&](std::size_t at) { return at < spelling.size() && spelling[at] >= 'a' && spelling[at] <= 'z'; };
      if (!is_small(size - 1) || is_small(size) || is_small(size + 1) || all_[id].name.size() > 1) continue;
      const auto stem = candidates_.find(squash(spelling.substr(0, size)));
      if (is_brand(stem)) return join(id, stem);
    }
  }

  // What follows the brand is its product line if it seldom stands without the brand: "Lumo" in "Acme Lumo 3".
  // Written as one word, the two are a spelling of it: "AcmeVPN".
  void join_followers(std::uint32_t id) {
    HashMap<std::string, Tally> followers;
    for (const auto run : all_[id].runs) {
      const Cut& cut = candidates_.cuts[run];
      for (const auto& key : lines_in(cut.rest)) followers[key].add(candidates_.sightings.runs[run].answer);
    }
    for (const auto& [key, answers] : followers) {
      join(candidates_.find(all_[id].key + key), id);
      const auto line = candidates_.find(key);
      if (line == kNone || !all_[line].is_name || (all_[line].name.size() == 1 && (all_[line].name[0].spelling == Spelling::kEveryday || candidates_.sightings.uses_in_small(all_[line].name) > 0))) continue;
      if (2 * *answers >= all_[line].answers + (*answers == 1 ? 1 : 0) && (*answers > 1 || is_brand(line)) && !follows_several(key)) join(line, id);
    }
  }

  bool follows_several(const std::string& key) {
    if (makers_.empty()) {
      for (std::uint32_t run = 0; run < candidates_.cuts.size(); ++run) {
        const auto maker = candidates_.ids[run];
        if (!is_brand(maker)) continue;
for (auto rest = candidates_.cuts[run].rest; !rest.empty(); rest = rest.subspan(1)) {
 for (const auto& line : lines_in(rest)) {auto& known = makers_.try_emplace(line, root(maker)).first->second;
if (known != root(maker)) known = kNone;}}
      }
    }
    return makers_.at(key) == kNone;
  }

  const Candidates& candidates_;
  const std::vector<Candidate>& all_;
  std::vector<std::uint32_t> parents_;
  
  HashMap<std::string, std::uint32_t> makers_;  // The one brand that a term follows, or kNone if it follows several.
};

}  // namespace

std::vector<Family> group_variants(const Candidates& candidates) {
  const auto parents = Grouper(candidates).group();
  HashMap<std::uint32_t, Family> families;
  HashSet<std::string> claimed;
  const auto claim = [&](Brand& brand, std::string spelling) {
    if (brand.aliases.size() < kMostAliases && claimed.insert(fold(spelling)).second) brand.aliases.push_back(std::move(spelling));
  };
  for (std::uint32_t id = 0; id < parents.size(); ++id) {
    const Candidate& candidate = candidates.all[id];
    if (parents[id] != id || !candidate.is_brand) continue;
    std::string name = full_name(candidates, candidate, spellings_of(candidates, candidate).front());
    if (claimed.insert(fold(name)).second) families[id].brand.name = std::move(name);
  }
  for (std::uint32_t id = 0; id < parents.size(); ++id) {
    const auto found = families.find(parents[id]);
    if (found == families.end()) continue;
    Family& family = found->second;
    const Candidate& candidate = candidates.all[id];
    for (std::string& spelling : spellings_of(candidates, candidate)) claim(family.brand, std::move(spelling));
    family.runs += static_cast<std::uint32_t>(candidate.runs.size());
    const auto host = candidates.sightings.hosts.find(candidate.key);
 if (parents[id] != id) continue;
 if (host != candidates.sightings.hosts.end()) family.brand.domains.push_back(host->second);
 const auto subject = std::ranges::find(candidate.runs, Stand::kSubject, [&](auto run) { return candidates.sightings.runs[run].stand; });
    family.sample = &candidates.sightings.runs[subject == candidate.runs.end() ? candidate.runs.front() : *subject];
  }
  std::vector<Family> result;
  for (auto& entry : families) result.push_back(std::move(entry.second));
  return result;
}

}  // namespace brandtrace::discovery
