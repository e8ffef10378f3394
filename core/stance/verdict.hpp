#pragma once

#include <span>

#include "core/order/reading.hpp"

namespace brandtrace {

// What an answer says of one group of brands, and the words that say it.
struct Verdict {
  Reason reason = Reason::kDescribed;
  WordRange cue;

  bool recommends() const {
    const Rule rule = rule_of(reason);
    return rule == Rule::kR1 || rule == Rule::kR2 || rule == Rule::kR6;
  }
};

// By the group's own sentence. `earlier` has the verdicts of the groups before it.
Verdict judge_sentence(const Reading& reading, const Group& group, std::span<const Verdict> earlier);

// For the subjects of an entry: by the entry and by what introduces it. `own` is the verdict of their sentence.
Verdict judge_entry(const Reading& reading, const Group& group, const Verdict& own);

// Turns the verdicts on the answer's overall choice into top picks.
void find_top_picks(const Reading& reading, std::span<Verdict> verdicts);

// Whether a negation shortly before `word`, and not before `from`, governs it.
bool is_negated(const Outline& outline, std::uint32_t from, std::uint32_t word);

}  // namespace brandtrace
