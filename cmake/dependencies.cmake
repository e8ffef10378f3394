# Installed packages come first (tools/lib/toolchain.ts installs them with micromamba).
# With only an emsdk, CMake downloads the same versions from their makers.
include(FetchContent)
set(JSON_Install ON)
set(INSTALL_GTEST OFF)

FetchContent_Declare(nlohmann_json SYSTEM
  URL https://github.com/nlohmann/json/archive/refs/tags/v3.12.0.tar.gz
  FIND_PACKAGE_ARGS 3.12 CONFIG)
FetchContent_Declare(unordered_dense SYSTEM
  URL https://github.com/martinus/unordered_dense/archive/refs/tags/v4.8.1.tar.gz
  FIND_PACKAGE_ARGS CONFIG)
FetchContent_Declare(GTest SYSTEM
  URL https://github.com/google/googletest/archive/refs/tags/v1.18.0.tar.gz
  FIND_PACKAGE_ARGS CONFIG)
FetchContent_Declare(boost_headers
  URL https://archives.boost.io/release/1.91.0/source/boost_1_91_0.tar.bz2
  SOURCE_SUBDIR headers-only)

# Both are header-only, so a copy installed for a 64-bit host serves 32-bit WASM too.
block(PROPAGATE nlohmann_json_FOUND unordered_dense_FOUND)
  unset(CMAKE_SIZEOF_VOID_P)
  FetchContent_MakeAvailable(nlohmann_json unordered_dense)
endblock()

find_path(BOOST_HEADERS boost/hash2/sha2.hpp)
if(NOT BOOST_HEADERS)
  FetchContent_MakeAvailable(boost_headers)
  set(BOOST_HEADERS ${boost_headers_SOURCE_DIR})
endif()

if(BRANDTRACE_TESTS)
  FetchContent_MakeAvailable(GTest)
endif()
