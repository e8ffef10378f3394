/** Emscripten's loader. tools/lib/bundle.ts points this name at the build folder. */
declare module "brandtrace:engine" {
  const factory: import("./engine.ts").EngineFactory;
  export default factory;
}
