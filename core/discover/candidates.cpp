#include "core/discover/candidates.hpp"

#include <algorithm>

#include "core/discover/tally.hpp"
#include "core/discover/word_lists.hpp"

namespace brandtrace::discovery {
namespace {

using Verdict = bool Candidate::*;

// How many of the other members of a run's list or series have a verdict.
class Company {
 public:
  Company(const Candidates& candidates, Verdict verdict) : candidates_(candidates), verdict_(verdict) {
    for (std::uint32_t run = 0; run < candidates.owner.size(); ++run) {
      const Run& found = candidates.sightings.runs[run];
      add(groups_[series_of(found)], run);
      if (found.list != kNone) add(groups_[list_of(found)], run);
    }
  }

  bool in_series(std::uint32_t run) const { return is_good(series_of(candidates_.sightings.runs[run]), run); }
  bool in_list(std::uint32_t run) const {
    const Run& found = candidates_.sightings.runs[run];
    return found.list != kNone && is_good(list_of(found), run);
  }
  bool holds(std::uint32_t run) const {
    return run != kNone && candidates_.owner[run] != kNone && candidates_.all[candidates_.owner[run]].*verdict_;
  }

 private:
  struct Group {
    std::uint32_t members = 0;
    std::uint32_t good = 0;
  };

  static std::uint64_t series_of(const Run& run) { return run.series; }
  static std::uint64_t list_of(const Run& run) { return std::uint64_t{run.answer + 1} << 32 | run.list; }

  void add(Group& group, std::uint32_t run) const {
    ++group.members;
    group.good += holds(run);
  }

  bool is_good(std::uint64_t key, std::uint32_t run) const {
    const Group& group = groups_.at(key);
    const auto good = group.good - holds(run);
    return good > 0 && 2 * good >= group.members - 1;
  }

  const Candidates& candidates_;
  Verdict verdict_;
  HashMap<std::uint64_t, Group> groups_;
};

template <class Test>
std::uint32_t count_runs(const Candidates& candidates, const Candidate& candidate, Test test) {
  std::uint32_t count = 0;
  for (const auto run : candidate.runs) count += test(candidates.sightings.runs[run], run) ? 1 : 0;
  return count;
}

template <class Test>
std::uint32_t count_answers(const Candidates& candidates, const Candidate& candidate, Test test) {
  Tally answers;
  for (const auto index : candidate.runs) {
    const Run& run = candidates.sightings.runs[index];
    if (test(run, index)) answers.add(run.answer);
  }
  return *answers;
}

bool is_proper(const Candidate& candidate) { return is_in(WordList::kProper, word_key(candidate.key)); }

// By its own spelling and use, without regard to its company.
bool looks_like_name(const Candidates& candidates, const Candidate& candidate) {
  const auto name = candidates.cuts[candidate.runs.front()].name;
  const auto count = [&](auto test) { return count_runs(candidates, candidate, test); };
  const auto small = candidates.sightings.uses_in_small(name);
  const auto in_prose = count([](const Run& run, auto) { return run.stand == Stand::kProse; });
  const auto coined = count([&](const Run& run, auto index) {
    return run.english && candidates.cuts[index].name[0].spelling == Spelling::kCoined;
  });
  const auto with_model = count([&](const Run& run, auto index) {
    const Cut& cut = candidates.cuts[index];
    return run.stand == Stand::kSubject && cut.among_products &&
           std::ranges::any_of(cut.rest, [](const Term& term) { return term.spelling == Spelling::kModel; });
  });
  const auto subjects = count([](const Run& run, auto) { return run.stand == Stand::kSubject; });
  if (name.size() == 1 && name[0].spelling == Spelling::kAcronym) return 2 * with_model > subjects;
  if (coined > small) return true;
  return (in_prose > small && 8 * in_prose >= subjects) || (with_model > small && 2 * with_model > subjects);
}

// An everyday word or an acronym is a name where it stands among names.
bool keeps_named_company(const Candidates& candidates, const Candidate& candidate, const Company& names) {
  const auto count = [&](auto test) { return count_runs(candidates, candidate, test); };
  const auto subjects = count([](const Run& run, auto) { return run.stand == Stand::kSubject; });
  const auto listed = count([&](const Run&, auto index) { return names.in_list(index); });
  const auto in_series =
      count([&](const Run& run, auto index) { return run.stand != Stand::kOpening && names.in_series(index); });
  const auto in_prose = count([](const Run& run, auto) { return run.stand == Stand::kProse; });
  const auto acts = count([](const Run& run, auto) { return run.acts; });
  const auto small = candidates.sightings.uses_in_small(candidates.cuts[candidate.runs.front()].name);
  if (2 * listed > subjects && (small <= 3 * listed || acts + in_prose > 0)) return true;
  return in_series > 0 && 3 * in_series >= subjects + in_prose;
}

bool is_offered(const Candidates& candidates, const Candidate& candidate, const Company& names, const Company& brands) {
  const auto count = [&](auto test) { return count_answers(candidates, candidate, test); };
  const auto is_detail = [&](const Run& run) {
    return names.holds(run.owner) && &candidates.all[candidates.owner[run.owner]] != &candidate;
  };
  const auto answers = count([](const Run&, auto) { return true; });
  const auto subjects = count([&](const Run& run, auto) { return run.stand == Stand::kSubject && !is_detail(run); });
  const auto chosen =
      count([&](const Run& run, auto) { return run.chosen && run.stand != Stand::kSubject && !is_detail(run); });
  const auto beside_free =
      count([&](const Run& run, auto index) { return brands.in_series(index) && !is_detail(run); });
  return 10 * subjects + 5 * chosen + 4 * beside_free >= 3 * answers;
}

template <class Test>
void decide(Candidates& candidates, Verdict verdict, Test test) {
  std::vector<Candidate*> passed;
  for (Candidate& candidate : candidates.all) {
    if (!(candidate.*verdict) && !is_proper(candidate) && test(candidate)) passed.push_back(&candidate);
  }
  for (Candidate* candidate : passed) candidate->*verdict = true;
}

}  // namespace

Candidates weigh_candidates(const Sightings& sightings) {
  Candidates candidates{.sightings = sightings, .cuts = cut_names(sightings)};
  for (std::uint32_t run = 0; run < candidates.cuts.size(); ++run) {
    std::string key = key_of(candidates.cuts[run].name);
    if (key.size() < 2) {
      candidates.owner.push_back(kNone);
      continue;
    }
    const auto [entry, added] = candidates.by_key.try_emplace(key, static_cast<std::uint32_t>(candidates.all.size()));
    if (added) candidates.all.push_back({.key = std::move(key)});
    candidates.all[entry->second].runs.push_back(run);
    candidates.owner.push_back(entry->second);
  }

  decide(candidates, &Candidate::is_name, [&](const Candidate& one) { return looks_like_name(candidates, one); });
  for (int round = 0; round < 2; ++round) {
    const Company names(candidates, &Candidate::is_name);
    decide(candidates, &Candidate::is_name,
           [&](const Candidate& one) { return keeps_named_company(candidates, one, names); });
  }
  const Company names(candidates, &Candidate::is_name);
  for (int round = 0; round < 2; ++round) {
    const Company brands(candidates, &Candidate::is_brand);
    decide(candidates, &Candidate::is_brand,
           [&](const Candidate& one) { return one.is_name && is_offered(candidates, one, names, brands); });
  }
  return candidates;
}

}  // namespace brandtrace::discovery
