file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
file(GLOB_RECURSE data CONFIGURE_DEPENDS data/*)
file(GLOB generators CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tools/generate/*.ts)

# Each script in tools/generate writes one source file of tables. They need `npm ci` first.
find_program(BRANDTRACE_NODE node REQUIRED)
foreach(generator ${generators})
  cmake_path(GET generator STEM name)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/generated/${name}.cpp)
  add_custom_command(OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${CMAKE_CURRENT_BINARY_DIR}/generated
    COMMAND ${BRANDTRACE_NODE} --import tsx ${generator} ${output}
    DEPENDS ${generator} "$<$<STREQUAL:${name},data>:${data}>"
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMAND_EXPAND_LISTS VERBATIM)
  list(APPEND sources ${output})
endforeach()

add_library(brandtrace_core STATIC ${sources})
add_library(brandtrace::core ALIAS brandtrace_core)
set_target_properties(brandtrace_core PROPERTIES EXPORT_NAME core)
target_compile_features(brandtrace_core PUBLIC cxx_std_20)
target_include_directories(brandtrace_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_include_directories(brandtrace_core SYSTEM PRIVATE ${BOOST_HEADERS})
target_link_libraries(brandtrace_core PUBLIC nlohmann_json::nlohmann_json unordered_dense::unordered_dense)
set_source_files_properties(views/scope.cpp PROPERTIES COMPILE_DEFINITIONS BRANDTRACE_VERSION="${PROJECT_VERSION}")

# The plain native build goes without, so that it and clang-tidy notice a missing include.
if(EMSCRIPTEN OR BRANDTRACE_SANITIZE)
  target_precompile_headers(brandtrace_core PRIVATE <algorithm> <functional> <map> <span> base/containers.hpp base/json.hpp)
endif()
