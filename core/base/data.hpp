#pragma once

#include <string_view>
#include <vector>

namespace brandtrace {

// A file under core/data, embedded at build time.
struct DataFile {
  std::string_view path;  // Relative to core/data.
  std::string_view content;
};

std::vector<DataFile> all_data_files();

// The files whose path starts with `prefix`, sorted by path.
inline std::vector<DataFile> data_files(std::string_view prefix) {
  auto files = all_data_files();
  std::erase_if(files, [&](const DataFile& file) { return !file.path.starts_with(prefix); });
  return files;
}

}  // namespace brandtrace
