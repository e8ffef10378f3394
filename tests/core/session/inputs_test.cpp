#include "tests/core/session/open_audit.hpp"

namespace brandtrace {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

class Inputs : public OpenAudit {
 protected:
  std::vector<std::string> ids() {
    std::vector<std::string> found;
    const auto list = call("answers");
    for (const auto& answer : list["answers"]) found.push_back(answer["answer_id"]);
    return found;
  }
};

TEST_F(Inputs, QualifyAnIdThatRepeatsAcrossEnginesOrFiles) {
  load("one.csv", "answer_id,engine,answer\n1,e1,First text.\n1,e2,Second text.\n2,e1,Third text.\n");
  load("two.csv", "answer_id,engine,answer\n2,e1,Fourth text.\n");
  EXPECT_THAT(ids(), ElementsAre("1:e1", "1:e2", "2:one", "2:two"));
}

TEST_F(Inputs, DeriveIdsThatSurviveRenamingAndReordering) {
  load("one.csv", "prompt,answer\nWhich?,Same text.\nWhich?,Same text.\nWhy?,Other text.\n");
  const auto before = table("answers.csv");
  EXPECT_EQ(ids().size(), 3U);
  call("clear");
  load("two.csv", "prompt,answer\nWhy?,Other text.\nWhich?,Same text.\nWhich?,Same text.\n");
  EXPECT_EQ(table("answers.csv"), before);
}

TEST_F(Inputs, CountTheSameFileOnceButTheSameWordsOfTwoRunsTwice) {
  const std::string csv = "answer_id,answer\n1,Some text.\n";
  load("one.csv", csv);
  EXPECT_EQ(load("copy.csv", csv)[0]["duplicate"], true);
  load("run1.txt", "The same words.");
  load("run2.txt", "The same words.");
  EXPECT_EQ(call("overview")["ledger"]["total"], 3);
}

TEST_F(Inputs, StayWhenAFileIsRefused) {
  load_answers({"Almora is a strong choice."});
  EXPECT_THAT(refusal([&] { load("bad.jsonl", "{\"answer\": \"fine\"}\n{\"answer\": oops}\n"); }),
              AllOf(HasSubstr("bad.jsonl"), HasSubstr("\"row\":2")));
  call("discard_files");
  EXPECT_EQ(brands_of("a1"), "Almora:yes:null");
}

TEST_F(Inputs, StayWhenAnAnswerNamesTooManyBrands) {
  std::string list = "brand\n";
  std::string text;
  for (int i = 0; i <= 1000; ++i) {
    list += "Brand" + std::to_string(i) + "x\n";
    text += "Brand" + std::to_string(i) + "x, ";
  }
  load("brands.csv", list);
  load("small.txt", "Brand1x is fine.");
  call("overview");
  load("crowded.txt", text);
  EXPECT_THAT(refusal([&] { call("overview"); }), AllOf(HasSubstr("crowded.txt"), HasSubstr("1,000")));
  EXPECT_EQ(call("overview")["ledger"]["total"], 1);
}

TEST_F(Inputs, TakeAPositionAsARankOnlyWhenItIsDeclaredOne) {
  const std::string csv = "answer_id,brand,position,recommended\nx,Almora,1,yes\nx,Brivo,1,yes\nx,Castel,2,yes\n";
  load("coded.csv", csv);
  EXPECT_EQ(brands_of("x"), "Almora:yes:null Brivo:yes:null Castel:yes:null");
  call("clear");
  load("coded.csv", csv, {{"map", {{"rank", "position"}}}});
  EXPECT_EQ(brands_of("x"), "Almora:yes:1 Brivo:yes:1 Castel:yes:3");
}

TEST_F(Inputs, ReadOurOwnAnswerBrandsBack) {
  load_answers(
      {"The best tools:\n\n1. Brivo or Castel\n2. Almora", "I would avoid Duvane. Almora is a strong choice."});
  const auto before = brands_of("a1") + table("edges.csv") + table("nodes.csv");
  const auto coded = table("answer_brands.csv");
  call("clear");
  load("answer_brands.csv", coded);
  EXPECT_EQ(brands_of("a1") + table("edges.csv") + table("nodes.csv"), before);
}

TEST_F(Inputs, KeepSponsoredBrandsOutUntilTheUserCombinesThem) {
  load_answers({"**Sponsored**\n\n- Duvane\n\n**Recommended**\n\n1. Almora\n2. Brivo"});
  EXPECT_EQ(brands_of("a1"), "Almora:yes:1 Brivo:yes:2");
  call("configure", {{"count_sponsored", true}});
  EXPECT_THAT(brands_of("a1"), AllOf(HasSubstr("Duvane"), HasSubstr("Almora:yes:1")));
}

TEST_F(Inputs, PreviewABrandEditWithoutMakingIt) {
  load_answers({"Almora is good.", "ALM-One is good."});
  const auto edit = Json::parse(R"({"brands": [{"name": "Almora", "aliases": ["ALM-One"]}]})");
  EXPECT_EQ(call("preview_brands", edit)[0].dump(), R"({"brand":"Almora","before":1,"after":2})");
  EXPECT_EQ(brands_of("a2"), "");
}

TEST_F(Inputs, GiveSpansInUtf16AndFindTypedText) {
  load_answers({"😀 é Almora is good.", "Nothing here, but some ÉCLAIRS and a long tail of other words."});
  EXPECT_EQ(call("answer", {{"answer_id", "a1"}})["occurrences"][0]["span"].dump(), R"({"begin":5,"end":11})");
  for (const auto* typed : {"TAIL OF", "éclair"}) {
    const auto found = call("answers", {{"search", typed}});
    EXPECT_EQ(found["total"], 1);
    EXPECT_EQ(found["answers"][0]["answer_id"], "a2");
  }
}

}  // namespace
}  // namespace brandtrace
