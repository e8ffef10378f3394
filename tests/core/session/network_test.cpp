#include <algorithm>
#include <map>
#include <random>
#include <set>

#include "tests/core/session/open_audit.hpp"

namespace brandtrace {
namespace {

using testing::HasSubstr;
using Networks = OpenAudit;

constexpr std::string_view kEdges = "brand_a,brand_b,co_mention_count,answer_ids\n";
constexpr std::string_view kNodes = "brand,answer_count,prompt_count,engine_count,recommended_answer_count\n";
constexpr std::string_view kCoded =
    "answer_id,prompt_id,engine,brand,recommended\n"
    "x2,p1,e1,Brivo,true\nx1,p1,e2,Brivo,true\nx2,p1,e1,Almora,false\nx1,p1,e2,Almora,true\n"
    "x1,p1,e2,Almora,false\nx3,p2,e1,Castel,false\n";

TEST_F(Networks, CountAPairOnceInAnAnswerAndKeepIsolatedBrands) {
  load("coded.csv", kCoded);
  EXPECT_EQ(table("edges.csv").substr(kEdges.size()), "Almora,Brivo,2,x1;x2\n");
  EXPECT_EQ(table("nodes.csv").substr(kNodes.size()), "Almora,2,1,2,1\nBrivo,2,1,2,2\nCastel,1,1,1,0\n");
}

TEST_F(Networks, FollowTheFilterAndTheBasis) {
  load("coded.csv", kCoded);
  const auto where = Json::parse(R"({"where": [{"column": "engine", "values": ["e1"]}]})");
  EXPECT_EQ(table("edges.csv", where).substr(kEdges.size()), "Almora,Brivo,1,x2\n");
  EXPECT_EQ(table("edges.csv", {{"basis", "recommendation"}}).substr(kEdges.size()), "Almora,Brivo,1,x1\n");
}

TEST_F(Networks, WeighAndExplainAnEdge) {
  load("coded.csv", kCoded);
  const auto edges = call("network")["edges"];
  EXPECT_EQ(edges["jaccard"][0], 1.0);
  EXPECT_EQ(edges["lift"][0], 1.5);
  EXPECT_EQ(call("edge", {{"a", "Brivo"}, {"b", "Almora"}}).dump(),
            R"({"count":2,"prompts":1,"engines":[{"engine":"e1","count":1,"of":2},{"engine":"e2","count":1,"of":1}]})");
}

TEST_F(Networks, LeaveNullWhatTheFileDoesNotTell) {
  load("coded.csv", "answer_id,brand\nx1,Almora\n");
  EXPECT_EQ(table("nodes.csv").substr(kNodes.size()), "Almora,1,,,\n");
}

TEST_F(Networks, JoinSpellingsUnlessNamesAreExact) {
  load("coded.csv", "answer_id,brand\nx1,ALMORA\nx2,Almóra\nx3,Almóra\nx3,Almóra’s\n");
  EXPECT_EQ(table("nodes.csv").substr(kNodes.size()), "Almóra,3,,,\n");
  EXPECT_EQ(call("scope")["merged_spellings"].dump(), R"({"Almóra":["ALMORA","Almóra’s"]})");
  call("configure", {{"exact_names", true}});
  EXPECT_EQ(call("network")["nodes"].size(), 3U);
}

TEST_F(Networks, MapCodedAliasesToTheListedBrand) {
  load("coded.csv", "answer_id,brand\nx1,Almora Go\nx1,Almora\nx1,Other\n");
  load("brands.csv", "brand,aliases\nAlmora,Almora Go\nUnseen,\n");
  EXPECT_EQ(table("edges.csv").substr(kEdges.size()), "Almora,Other,1,x1\n");
}

TEST_F(Networks, EscapeNamesInGexf) {
  load("coded.csv", "answer_id,brand\nx1,<b>&\x01\nx1,Brivo\n");
  EXPECT_THAT(table("network.gexf"), HasSubstr("label=\"&#60;b&#62;&#38;\uFFFD\""));
}

TEST_F(Networks, MatchANaiveCountInAnyOrderOfRows) {
  std::mt19937 random(7);  // NOLINT(bugprone-random-generator-seed): the test must repeat.
  std::map<std::string, std::set<std::string>> answers;
  std::vector<std::string> rows;
  for (int i = 0; i < 600; ++i) {
    const auto id = "x" + std::to_string(random() % 120);
    const auto brand = "B" + std::to_string(random() % 25);
    answers[id].insert(brand);
    rows.push_back(std::string(id).append(",").append(brand).append("\n"));
  }
  std::map<std::pair<std::string, std::string>, std::string> pairs;
  for (const auto& [id, brands] : answers) {
    for (auto a = brands.begin(); a != brands.end(); ++a) {
      for (auto b = std::next(a); b != brands.end(); ++b) pairs[{*a, *b}] += ";" + id;
    }
  }
  std::string expected(kEdges);
  for (const auto& [pair, ids] : pairs) {
    expected += pair.first + "," + pair.second + "," + std::to_string(std::ranges::count(ids, ';')) + "," +
                ids.substr(1) + "\n";
  }
  for (int round = 0; round < 3; ++round) {
    std::ranges::shuffle(rows, random);
    std::string csv = "answer_id,brand\n";
    for (const auto& row : rows) csv += row;
    call("clear");
    load("coded.csv", csv);
    EXPECT_EQ(table("edges.csv"), expected);
  }
}

}  // namespace
}  // namespace brandtrace
