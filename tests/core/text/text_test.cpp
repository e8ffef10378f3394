#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "core/base/error.hpp"
#include "core/text/fold.hpp"
#include "core/text/lexicon.hpp"
#include "core/text/phrases.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace brandtrace {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<Word> words_of(std::string_view text) {
  std::vector<Word> words;
  split_words(text, words);
  return words;
}

std::vector<std::string_view> spellings(std::string_view text) {
  std::vector<std::string_view> found;
  for (const Word& word : words_of(text)) found.push_back(word.span.in(text));
  return found;
}

std::vector<std::string_view> matches(const PhraseSet& set, std::string_view text) {
  const auto words = words_of(text);
  std::vector<PhraseHit> hits;
  set.find(words, hits);
  std::vector<std::string_view> found;
  found.reserve(hits.size());
  for (const auto& hit : hits) found.push_back(Span{words[hit.first].span.begin, words[hit.last].span.end}.in(text));
  return found;
}

TEST(Fold, IgnoresCaseWidthAccentsApostrophesAndSpacing) {
  EXPECT_EQ(fold("  L’ÉTOILE \u00a0 Ｂｌｅｕ\n"), "l'etoile bleu");
  EXPECT_EQ(fold("Cafe\u0301 Sø"), "cafe so");
  EXPECT_EQ(fold("ﾊﾟﾝ"), fold("パン"));
}

TEST(Fold, KeepsMarksThatMakeAnotherLetter) {
  EXPECT_NE(fold("パン"), fold("ハン"));
  EXPECT_NE(fold("мой"), fold("мои"));
}

TEST(Trim, RemovesUnicodeSpaces) {
  EXPECT_EQ(trim("\u3000 a b\u00a0\r\n"), "a b");
  EXPECT_EQ(trim(" \t"), "");
  EXPECT_EQ(trim("a \x80"), "a \x80");
}

TEST(Unicode, DecodesAndCounts) {
  EXPECT_EQ(decode_utf8("a€", 1).value, U'€');
  EXPECT_EQ(decode_utf8("\xE2\x82", 0).size, 1U);
  EXPECT_EQ(count_code_points("a€😀"), 3U);
  EXPECT_EQ(code_point_start("a€", 3), 1U);
}

TEST(Words, SplitAtPunctuationAndAtEachUnspacedCharacter) {
  EXPECT_THAT(spellings("It’s **Brévia™**,用云X2"), ElementsAre("It", "s", "Brévia", "用", "云", "X2"));
}

TEST(Words, HaveOneKeyWhereverTheyStand) {
  for (const std::string word : {"a", "Eighteen", "NINETEENS", "fifteenlettered", "Sixteenlettereds", "Ünïcode"}) {
    const auto words =
        words_of(std::string(word).append(" is followed by enough text for the fast path, ").append(word));
    EXPECT_EQ(words.front().key, word_key(word)) << word;
    EXPECT_EQ(words.back().key, word_key(word)) << word;
    EXPECT_EQ(words.front().shape, words.back().shape) << word;
  }
}

TEST(Words, KnowTheirShapeAndWhatPrecedesThem) {
  const auto words = words_of("Try iKarn - ABC, 42. Élan");
  std::vector<Shape> shapes;
  shapes.reserve(words.size());
  for (const Word& word : words) shapes.push_back(word.shape);
  using enum Shape;
  EXPECT_THAT(shapes, ElementsAre(kCapitalised, kMixed, kUpper, kNumber, kCapitalised));
  EXPECT_EQ(words[2].gap, gap::kSpace | gap::kDash);
  EXPECT_TRUE(is_initial(words[4]));
  EXPECT_FALSE(is_initial(words[1]));
}

TEST(Lexicon, TellsWordsFromNames) {
  EXPECT_EQ(commonness(word_key("The")), Commonness::kBasic);
  EXPECT_GE(commonness(word_key("lantern")), Commonness::kFamiliar);
  EXPECT_EQ(commonness(word_key("Brevia")), Commonness::kUnknown);
}

TEST(Phrases, FindOverlappingWholeWordsAcrossEmphasis) {
  PhraseSet set;
  set.add("top pick", 1);
  set.add_pattern("(my|our) (very|) top", 2);
  EXPECT_THAT(matches(set, "My **top** pick; our very top picks"),
              ElementsAre("My **top", "top** pick", "our very top"));
}

TEST(Phrases, CrossOnlyTheirOwnPunctuation) {
  PhraseSet set;
  set.add("top pick", 1);
  set.add("can't lose", 2);
  EXPECT_THAT(matches(set, "At the top. Pick one"), IsEmpty());
  EXPECT_THAT(matches(set, "You can’t lose"), ElementsAre("can’t lose"));
}

TEST(Phrases, RefuseBrokenPatterns) {
  PhraseSet set;
  EXPECT_THROW(set.add_pattern("(a|b", 0), InputError);
  EXPECT_THROW(set.add_pattern("a|b)", 0), InputError);
  std::string huge;
  for (int i = 0; i < 40; ++i) huge += "(a|b) ";
  EXPECT_THROW(set.add_pattern(huge, 0), InputError);
}

}  // namespace
}  // namespace brandtrace
