// Builds, then serves the page and the embed example to this machine only. PORT chooses the port.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import "./build.ts";
import { fail, root } from "./lib/shell.ts";

const PAGES = new Map([
  ["/", "dist/brandtrace.html"],
  ["/examples/embed/", "examples/embed/index.html"],
  ["/examples/embed/network.html", "examples/embed/network.html"],
]);

const server = createServer((request, response) => {
  const page = PAGES.get(request.url?.split("?")[0] ?? "");
  response.writeHead(page ? 200 : 404, { "content-type": "text/html; charset=utf-8", "cache-control": "no-cache" });
  response.end(page ? readFileSync(join(root, page)) : "Not found");
});

server.on("error", (error: NodeJS.ErrnoException) => {
  // Unless a port was asked for, any free one will do.
  if (error.code === "EADDRINUSE" && !process.env.PORT) server.listen(0, "127.0.0.1");
  else fail(`Could not serve the page: ${error.message}`);
});

server.listen(Number(process.env.PORT ?? 8173), "127.0.0.1", () => {
  const address = `http://localhost:${(server.address() as AddressInfo).port}/`;
  console.log(`\nbrandtrace is at ${address}\nThe embed example is at ${address}examples/embed/\nCtrl+C stops it.`);
});
