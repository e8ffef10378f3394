add_executable(engine bindings.cpp)
target_link_libraries(engine PRIVATE brandtrace::core embind)
set_target_properties(engine PROPERTIES SUFFIX .js)
# No eval and no fetch: the page's policy forbids both, so the caller hands over the module.
target_link_options(engine PRIVATE
  -sMODULARIZE -sEXPORT_ES6 -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT -sENVIRONMENT=web,worker
  -sINCOMING_MODULE_JS_API=instantiateWasm -sFILESYSTEM=0 -sASSERTIONS=0
  # V8 optimises a function only between calls, so the body of a long loop must stay a function of its own.
  # The core marks such functions noinline, and this keeps binaryen from inlining them after all.
  -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=1MB)
