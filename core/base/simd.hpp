#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__SSE2__)
#include <emmintrin.h>
#endif

// Scanning sixteen bytes at a time. Compare a Bytes16 with ==, < or > and combine with | and &.
namespace brandtrace::simd {

using Bytes16 = std::uint8_t __attribute__((vector_size(16)));

inline Bytes16 load(const char* from) {
  Bytes16 bytes;
  std::memcpy(&bytes, from, sizeof bytes);
  return bytes;
}

// Bit i is set where byte i of a comparison holds.
template <class Comparison>
std::uint32_t bits(Comparison holds) {
#if defined(__wasm_simd128__)
  return wasm_i8x16_bitmask(std::bit_cast<v128_t>(holds));
#elif defined(__SSE2__)
  return static_cast<std::uint32_t>(_mm_movemask_epi8(std::bit_cast<__m128i>(holds)));
#else
  std::uint32_t mask = 0;
  for (int i = 0; i < 16; ++i) mask |= holds[i] ? 1U << i : 0U;
  return mask;
#endif
}

// The first byte that is one of `Wanted`, or `end`.
template <char... Wanted>
const char* find_any(const char* at, const char* end) {
  for (; end - at >= 16; at += 16) {
    const Bytes16 bytes = load(at);
    if (const auto found = bits(((bytes == static_cast<std::uint8_t>(Wanted)) | ...))) {
      return at + std::countr_zero(found);
    }
  }
  while (at != end && ((*at != Wanted) && ...)) ++at;
  return at;
}

}  // namespace brandtrace::simd
