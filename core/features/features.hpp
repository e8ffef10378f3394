#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/coder/coder.hpp"
#include "core/corpus/corpus.hpp"
#include "core/features/signals.hpp"

namespace brandtrace {

// What is measured on one answer beside its brands.
struct Features {};

class FeatureReader {
 public:
  explicit FeatureReader(const std::vector<Signal>& signals);
  ~FeatureReader();

  // `coder` has just made `coding` from this answer, and still holds its words and outline.
  Features read(const Answer& answer, const Coding& coding, Coder& coder);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace brandtrace
