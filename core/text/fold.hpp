#pragma once

#include <string>
#include <string_view>

namespace brandtrace {

// The form in which two spellings are equal when they differ only as codebook M2 allows:
// case, width, Latin accents, apostrophe style and runs of white space.
std::string fold(std::string_view text);

// Without white space at either end, Unicode spaces included.
std::string_view trim(std::string_view text);

}  // namespace brandtrace
