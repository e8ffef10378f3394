#include "core/discover/variants.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "core/discover/tally.hpp"
#include "core/text/fold.hpp"

namespace brandtrace::discovery {
namespace {

constexpr std::size_t kMostAliases = 12;

std::string spelling_in(const Candidates& candidates, std::uint32_t index) {
  const Run& run = candidates.sightings.runs[index];
  const auto name = candidates.cuts[index].name;
  std::string spelling(Span{name.front().span.begin, name.back().span.end}.in(candidates.sightings.texts[run.answer]));
  std::erase(spelling, '\\');
  if (const auto entity = spelling.find("&amp;"); entity != std::string::npos) spelling.erase(entity + 1, 4);
  return spelling;
}

// Its spellings, the commonest first.
std::vector<std::string> spellings_of(const Candidates& candidates, const Candidate& candidate) {
  std::map<std::string, std::uint32_t> uses;
  for (const auto run : candidate.runs) ++uses[spelling_in(candidates, run)];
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
    if (run.stand == Stand::kSubject || (run.stand == Stand::kProse && run.article)) article += run.article ? 1 : -1;
    if (run.stand == Stand::kSubject) possessive += candidates.cuts[index].name.back().possessive ? 1 : -1;
  }
  return (article > 0 ? "The " : "") + std::move(name) + (possessive > 0 ? "'s" : "");
}

class Grouper {
 public:
  explicit Grouper(const Candidates& candidates)
      : candidates_(candidates), all_(candidates.all), parents_(all_.size()), answers_(all_.size()) {
    std::iota(parents_.begin(), parents_.end(), 0U);
    for (std::uint32_t id = 0; id < all_.size(); ++id) {
      for (const auto run : all_[id].runs) answers_[id].add(candidates.sightings.runs[run].answer);
    }
  }

  // For each candidate, the one whose name it goes by.
  std::vector<std::uint32_t> group() {
    for (std::uint32_t id = 0; id < all_.size(); ++id) {
      if (!all_[id].is_brand) continue;
      join_short_forms(id);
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

  std::span<const Term> name_of(std::uint32_t id) const { return candidates_.cuts[all_[id].runs.front()].name; }
  bool is_brand(std::uint32_t id) const { return id != kNone && all_[id].is_brand; }

  // "ABC" for "Acme Business Cloud", "Acmetra" for "Acmetra.ai", and for "Acmetra Labs" if it seldom stands without.
  void join_short_forms(std::uint32_t id) {
    const auto name = name_of(id);
    for (const auto& key : abbreviations_of(name)) {
      const auto found = candidates_.find(key);
      if (found != kNone && name_of(found)[0].spelling != Spelling::kEveryday) join(found, id);
    }
    const std::string spelling = spelling_in(candidates_, all_[id].runs.front());
    const auto stem =
        name.size() == 1 ? candidates_.find(squash(without_domain_ending(spelling))) : candidates_.find(name[0].key);
    if (stem == kNone || !all_[stem].is_name) return;
    if (name.size() == 1) return is_brand(stem) && *answers_[stem] > *answers_[id] ? join(id, stem) : join(stem, id);
    if (name[0].spelling != Spelling::kProper && *answers_[stem] <= 2 * *answers_[id]) join(stem, id);
  }

  // "AcmeTraXC" and "AcmeTra2" are editions of "AcmeTra".
  void join_edition(std::uint32_t id) {
    const std::string spelling = spelling_in(candidates_, all_[id].runs.front());
    for (std::size_t size = 4; size < spelling.size(); ++size) {
      const auto is_small = [&](std::size_t at) {
        return at < spelling.size() && spelling[at] >= 'a' && spelling[at] <= 'z';
      };
      if (!is_small(size - 1) || is_small(size) || is_small(size + 1) || name_of(id).size() > 1) continue;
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
      if (!cut.rest.empty()) followers[cut.rest[0].key].add(candidates_.sightings.runs[run].answer);
    }
    for (const auto& [key, answers] : followers) {
      join(candidates_.find(all_[id].key + key), id);
      const auto line = candidates_.find(key);
      if (line == kNone || !all_[line].is_name || name_of(line)[0].spelling != Spelling::kCoined) continue;
      if (2 * *answers >= *answers_[line] && !follows_others(key, id)) join(line, id);
    }
  }

  bool follows_others(const std::string& key, std::uint32_t id) {
    if (makers_.empty()) {
      for (std::uint32_t run = 0; run < candidates_.cuts.size(); ++run) {
        const auto maker = candidates_.owner[run];
        if (!is_brand(maker) || candidates_.cuts[run].rest.empty()) continue;
        auto& known = makers_.try_emplace(candidates_.cuts[run].rest[0].key, maker).first->second;
        if (known != maker) known = kNone;
      }
    }
    return makers_.at(key) != id;
  }

  const Candidates& candidates_;
  const std::vector<Candidate>& all_;
  std::vector<std::uint32_t> parents_;
  std::vector<Tally> answers_;
  HashMap<std::string, std::uint32_t> makers_;  // The one brand that a term follows, or kNone if it follows several.
};

}  // namespace

std::vector<Family> group_variants(const Candidates& candidates) {
  const auto parents = Grouper(candidates).group();
  HashMap<std::uint32_t, Family> families;
  HashSet<std::string> claimed;
  const auto claim = [&](Brand& brand, std::string spelling) {
    if (brand.aliases.size() < kMostAliases && claimed.insert(fold(spelling)).second)
      brand.aliases.push_back(std::move(spelling));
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
    if (parents[id] != id) continue;
    const auto subject = std::ranges::find(candidate.runs, Stand::kSubject,
                                           [&](auto run) { return candidates.sightings.runs[run].stand; });
    family.sample = &candidates.sightings.runs[subject == candidate.runs.end() ? candidate.runs.front() : *subject];
  }
  std::vector<Family> result;
  for (auto& entry : families) result.push_back(std::move(entry.second));
  return result;
}

}  // namespace brandtrace::discovery
