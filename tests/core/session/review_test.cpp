#include "tests/core/session/open_audit.hpp"

namespace brandtrace {
namespace {

using testing::HasSubstr;
using testing::Not;

class Review : public OpenAudit {
 protected:
  void SetUp() override { load_answers(texts); }

  const std::vector<std::string> texts{
      "The best tools:\n\n1. Almora\n2. Brivo\n3. Castel",
      "Good options:\n\n- Almora\n- Brivo\n\nBrivo is a strong choice, as is the cst one."};
  const Json second{{"reviewer", "r2"}};
};

TEST_F(Review, ChangesTheFiguresAndKeepsTheMachinesCoding) {
  decide("a1", "Brivo", "recommendation", "no", {{"note", "only listed"}});
  EXPECT_EQ(brands_of("a1"), "Almora:yes:1 Brivo:no:2 Castel:yes:3");
  EXPECT_EQ(call("answer", {{"answer_id", "a1"}})["occurrences"][1]["machine"]["recommendation"], "yes");
  EXPECT_THAT(table("occurrences.csv"), HasSubstr("only listed,,r1"));
}

TEST_F(Review, OfAWholeBrandCoversEachOccurrence) {
  decide("a2", "Brivo", "recommendation", "no");
  EXPECT_THAT(brands_of("a2"), HasSubstr("Brivo:yes"));
  decide("a2", "Brivo", "recommendation", "no", {{"whole_brand", true}});
  EXPECT_THAT(brands_of("a2"), HasSubstr("Brivo:no"));
}

TEST_F(Review, RejectsAFalseMatchAndMarksAMissedOne) {
  decide("a1", "Almora", "mention", "no");
  decide("a2", "cst", "mention", "yes", {{"brand", "Castel"}});
  EXPECT_EQ(brands_of("a1"), "Brivo:yes:2 Castel:yes:3");
  EXPECT_THAT(table("edges.csv"), HasSubstr("Almora,Brivo,1,a2\nAlmora,Castel,1,a2\nBrivo,Castel,2,a1;a2\n"));
}

TEST_F(Review, MovesAndTiesPlaces) {
  decide("a1", "Brivo", "tie", "yes");
  EXPECT_EQ(brands_of("a1"), "Almora:yes:1 Brivo:yes:1 Castel:yes:3");
  EXPECT_EQ(call("overview")["ledger"]["tied"], 1);
  call("configure", {{"ties", "dense"}});
  EXPECT_EQ(brands_of("a1"), "Almora:yes:1 Brivo:yes:1 Castel:yes:2");
}

TEST_F(Review, SwapsTwoPlaces) {
  decide("a1", "Almora", "position", "2");
  decide("a1", "Brivo", "position", "1");
  EXPECT_EQ(brands_of("a1"), "Almora:yes:2 Brivo:yes:1 Castel:yes:3");
}

TEST_F(Review, SetsTheOrderStatus) {
  decide("a1", "Almora", "order_status", "unordered");
  decide("a2", "Almora", "order_status", "ordered");
  EXPECT_EQ(brands_of("a1"), "Almora:yes:null Brivo:yes:null Castel:yes:null");
  EXPECT_EQ(brands_of("a2"), "Almora:yes:1 Brivo:yes:2");
}

TEST_F(Review, MarksATopPickAndASponsor) {
  decide("a1", "Brivo", "top_pick", "yes");
  decide("a1", "Castel", "sponsored", "yes");
  EXPECT_EQ(call("answer", {{"answer_id", "a1"}})["brands"][1]["top_pick"], true);
  EXPECT_THAT(brands_of("a1"), Not(HasSubstr("Castel")));
}

TEST_F(Review, CanBeUndoneOnlyByItsReviewer) {
  const auto id = decide("a1", "Brivo", "recommendation", "no");
  Json undo{{"ids", {id}}, {"reviewer", "r2"}, {"time", "2026-01-02T00:00:00Z"}};
  EXPECT_THAT(refusal([&] { call("undo", undo); }), HasSubstr("Only r1"));
  undo["reviewer"] = "r1";
  call("undo", undo);
  EXPECT_THAT(brands_of("a1"), HasSubstr("Brivo:yes"));
  EXPECT_EQ(call("decisions")["decisions"][0]["undone"], true);
}

TEST_F(Review, KeepsADisagreementUntilItIsAdjudicated) {
  decide("a1", "Brivo", "recommendation", "no");
  decide("a1", "Brivo", "recommendation", "yes", second);
  EXPECT_THAT(brands_of("a1"), HasSubstr("Brivo:uncertain"));
  EXPECT_EQ(call("queue", {{"reviewer", "r3"}})["items"][0]["why"], "disputed");

  decide("a1", "Brivo", "recommendation", "no", {{"reviewer", "r3"}, {"kind", "adjudication"}});
  EXPECT_THAT(brands_of("a1"), HasSubstr("Brivo:no"));
  const auto differing = call("agreement", {{"a", "reviewer:r1"}, {"b", "reviewer:r2"}})["disagreements"].at(0);
  EXPECT_EQ(differing["a"], "mentioned");
  EXPECT_EQ(differing["b"], "recommended");
  EXPECT_EQ(differing["adjudicated"], "mentioned");
}

TEST_F(Review, SurvivesAFileExchangeANewImportAndARenamedBrand) {
  decide("a1", "Brivo", "recommendation", "no", {{"note", "=1, \"so\""}});
  const auto file = table("decisions.csv");
  call("clear");
  load("again.json", Json::array({{{"id", "other"}, {"answer", texts[0]}}}).dump());
  load("brands.csv", "brand,aliases\nBrivo Group,Brivo\n");
  load("decisions.csv", file);
  load("decisions.csv", file);
  EXPECT_EQ(brands_of("other"), "Brivo Group:no:2");
  EXPECT_EQ(table("decisions.csv"), file);
}

TEST_F(Review, RefusesABadDecisionAndKeepsNone) {
  EXPECT_THAT(refusal([&] { decide("a1", "Brivo", "position", "soon"); }), HasSubstr("no value for position"));
  EXPECT_EQ(call("overview")["decisions"], 0);
}

TEST_F(Review, DrawsABlindSampleThatStaysPutAndMeasuresTheRules) {
  const Json request{{"reviewer", "r1"}, {"size", 3}, {"seed", 4}};
  auto sample = call("sample", request);
  ASSERT_EQ(sample.size(), 3U);
  decide(sample[0]["answer_id"], sample[0]["brand"], "mention", "no", {{"kind", "blind"}, {"whole_brand", true}});
  decide(sample[1]["answer_id"], sample[1]["brand"], "recommendation", "yes",
         {{"kind", "blind"}, {"whole_brand", true}});
  sample[0]["done"] = sample[1]["done"] = true;
  EXPECT_EQ(call("sample", request), sample);
  const auto agreement = call("agreement", {{"a", "rules"}, {"b", "reviewer:r1"}, {"blind_only", true}});
  EXPECT_EQ(agreement["items"], 2);
  EXPECT_EQ(agreement["observed_agreement"], 0.5);
}

}  // namespace
}  // namespace brandtrace
