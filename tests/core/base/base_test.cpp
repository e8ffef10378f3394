#include <string>

#include <gtest/gtest.h>

#include "core/base/interner.hpp"
#include "core/base/sha256.hpp"
#include "core/base/simd.hpp"

namespace brandtrace {
namespace {

TEST(Sha256, GivesThePublishedDigestOfAbc) {
  EXPECT_EQ(to_hex(sha256("abc")), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
}

TEST(Interner, KeepsIdsAndTextWhileItGrows) {
  Interner strings;
  for (std::uint32_t i = 0; i < 5000; ++i) ASSERT_EQ(strings.intern(std::to_string(i)), i);
  EXPECT_EQ(strings.intern("17"), 17U);
  EXPECT_EQ(strings[4999], "4999");
  EXPECT_EQ(strings.find("absent"), kNone);
}

TEST(Simd, FindsAByteAtEveryOffset) {
  for (std::size_t at = 0; at <= 40; ++at) {
    std::string text(40, 'x');
    if (at < text.size()) text[at] = ';';
    EXPECT_EQ((simd::find_any<',', ';'>(text.data(), text.data() + text.size())), text.data() + at);
  }
}

}  // namespace
}  // namespace brandtrace
