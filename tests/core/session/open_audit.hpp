#pragma once

#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/base/json.hpp"
#include "core/session/session.hpp"

namespace brandtrace {

// A session, driven as the page drives it.
class OpenAudit : public testing::Test {
 protected:
  Json call(std::string_view name, const Json& request = Json::object()) {
    return Json::parse(session.call(name, request.dump()));
  }

  Json load(const std::string& name, std::string_view text, Json options = Json::object()) {
    options["name"] = name;
    return Json::parse(session.load(options.dump(), text));
  }

  // The answers get the ids a1, a2 and so on.
  void load_answers(const std::vector<std::string>& texts) {
    std::string lines;
    int number = 0;
    for (const auto& text : texts)
      lines += Json{{"answer_id", "a" + std::to_string(++number)}, {"answer", text}}.dump() + "\n";
    load("answers.jsonl", lines);
    load("brands.csv", "brand\nAlmora\nBrivo\nCastel\nDuvane\n");
  }

  std::string table(std::string_view name, const Json& query = Json::object()) {
    std::string text;
    session.write(name, query.dump(), [&](std::string_view chunk) { text += chunk; });
    return text;
  }

  // "Almora:yes:1 Brivo:no:null": each brand of an answer, its recommendation and its rank.
  std::string brands_of(const std::string& answer) {
    std::string text;
    const auto detail = call("answer", {{"answer_id", answer}});
    for (const auto& brand : detail["brands"]) {
      text += (text.empty() ? "" : " ") + brand["brand"].get<std::string>() + ":" +
              brand["recommended"].get<std::string>() + ":" + brand["rank"].dump();
    }
    return text;
  }

  // A decision on the first place where `words` stand in an ASCII answer. Returns its id.
  std::string decide(const std::string& answer, const std::string& words, const std::string& field,
                     const std::string& value, const Json& more = Json::object()) {
    const auto begin = call("answer", {{"answer_id", answer}})["text"].get<std::string>().find(words);
    Json decision{{"answer_id", answer}, {"span", {{"begin", begin}, {"end", begin + words.size()}}},
                  {"field", field},      {"value", value},
                  {"reviewer", "r1"},    {"time", "2026-01-01T00:00:" + std::to_string(10 + seconds++) + "Z"}};
    decision.update(more);
    return call("decide", {{"decisions", Json::array({decision})}})[0];
  }

  template <class Work>
  static std::string refusal(Work work) {
    try {
      work();
    } catch (const Refusal& refused) {
      return refused.what();
    }
    return "nothing was refused";
  }

  Session session;
  int seconds = 0;
};

}  // namespace brandtrace
