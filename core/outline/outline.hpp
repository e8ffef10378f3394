#pragma once

namespace brandtrace {

// The headings, lists, tables and paragraphs of an answer.
struct Outline {
  bool has_headings = false;
  bool has_table = false;
  bool has_numbered_list = false;
  bool has_bullet_list = false;
};

}  // namespace brandtrace
