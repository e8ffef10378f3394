import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BrandtraceError, createSession } from "brandtrace";
import { root } from "../support/command.js";

const answers = () => new File([`answer_id,answer\n1,${"Almora is a strong choice. ".repeat(40)}\n`], "answers.csv");

test("the example in docs/api.md prints what it says", () => {
  const [, code, printed] = /```js\n(.*?)```.*?```text\n(.*?)```/s.exec(
    readFileSync(join(root, "docs/api.md"), "utf8"),
  );
  assert.equal(
    execFileSync(process.execPath, ["--input-type=module", "-e", code], { cwd: root, encoding: "utf8" }),
    printed,
  );
});

test("a refusal is an Error with file, row and cause, and what was loaded stays", async () => {
  const session = await createSession();
  await session.load(answers());
  await assert.rejects(session.load(new File(['{"answer": "fine"}\n{oops}\n'], "bad.jsonl")), (error) => {
    assert.ok(error instanceof BrandtraceError);
    assert.deepEqual([error.kind, error.file, error.row], ["input", "bad.jsonl", 2]);
    return error.message.endsWith(error.cause);
  });
  assert.equal(session.call("overview").ledger.total, 1);
});

test("a cancelled load adds nothing", async () => {
  const session = await createSession();
  await assert.rejects(session.load(answers(), { signal: AbortSignal.abort() }), { name: "AbortError" });
  assert.equal(session.call("overview").ledger.total, 0);
});

test("an error in a sink reaches the caller, and the session goes on", async () => {
  const session = await createSession();
  await session.load(answers());
  assert.throws(() => session.write("answers.csv", {}, () => assert.fail("disk full")), /disk full/);
  assert.match(session.table("answers.csv"), /^1,/m);
});

test("the browser entry, with the core's own SHA-256, hashes files and answers as Node does", async () => {
  const browser = await import("../../dist/browser.js");
  const sessions = [
    await browser.createSession(readFileSync(join(root, "dist/brandtrace.wasm"))),
    await createSession(),
  ];
  const [[own], [node]] = await Promise.all(sessions.map((session) => session.load(answers())));
  assert.equal(own.sha256, node.sha256);
  assert.equal(sessions[0].table("answers.csv"), sessions[1].table("answers.csv"));
});
