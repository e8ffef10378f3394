#pragma once

#include <vector>

#include "core/audit/settings.hpp"
#include "core/coder/coding.hpp"
#include "core/corpus/brand_list.hpp"
#include "core/corpus/corpus.hpp"
#include "core/features/domains.hpp"
#include "core/features/features.hpp"
#include "core/features/signals.hpp"
#include "core/frame/build.hpp"
#include "core/frame/frame.hpp"
#include "core/review/decision.hpp"

namespace brandtrace {

// Everything that tables and views read. A Session keeps it up to date.
struct Audit {
  Corpus corpus;
  Settings settings;
  BrandList brands;               // What the codings' brand ids refer to. The frame numbers its brands by itself.
  bool brands_confirmed = false;  // False when discovery proposed them.
  std::vector<std::string> contested_aliases;
  std::vector<Signal> signals;
  DomainClasses domains;
  DecisionLog decisions;

  // Blank for a missing or already coded answer.
  PerAnswer<Coding> codings;
  PerAnswer<Features> features;

  HashMap<AnswerIndex, Reviewed> reviewed;  // The answers that have decisions.
  Frame frame;

  // An answer's coding with the reviewers' decisions in it.
  CodingView coding(AnswerIndex answer) const { return Codings{codings, reviewed}[answer]; }
};

}  // namespace brandtrace
