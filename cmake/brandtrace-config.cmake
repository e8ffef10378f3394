include(CMakeFindDependencyMacro)
find_dependency(nlohmann_json 3.12)
find_dependency(unordered_dense)
include(${CMAKE_CURRENT_LIST_DIR}/brandtrace-targets.cmake)
