#pragma once

#include <cstdint>
#include <string_view>

namespace brandtrace {

// How everyday an English word is, inflections included. kBasic is about the commonest 4,000 words, kCommon the next
// 7,000, kFamiliar the next 27,000 and kRare the next 23,000. Names are kUnknown.
enum class Commonness : std::uint8_t { kUnknown, kRare, kFamiliar, kCommon, kBasic };

// `key` is a Word's key, or comes from `word_key`.
Commonness commonness(std::uint64_t key);

// Written by tools/generate/lexicon.ts, which describes the packing.
std::string_view packed_lexicon();

}  // namespace brandtrace
