import assert from "node:assert/strict";
import { test } from "node:test";
import { embedProject } from "../../web/embed.ts";
import { cut } from "../../web/evidence/segments.ts";
import { payloadElement } from "../../web/payload.ts";

test("overlapping marks cut a text into pieces that cover it once", () => {
  const mark = (name, begin, end) => ({ name, span: { begin, end } });
  const marks = [mark("b", 4, 12), mark("a", 0, 6), mark("empty", 5, 5), mark("outside", 10, 11)];
  const pieces = cut({ begin: 2, end: 10 }, marks);
  assert.deepEqual(
    pieces.map(({ begin, end, marks }) => `${begin}-${end} ${marks.map(({ name }) => name)}`),
    ["2-4 a", "4-6 a,b", "6-10 b"],
  );
});

test("a project takes the place of the one before it, and nothing else changes", () => {
  const page = (slot) => `<p>before</p>${slot}<script>after</script>`;
  const project = Uint8Array.from({ length: 50_000 }, (_, index) => index * 7);
  const first = embedProject(page(payloadElement("project", "")), new Uint8Array(3), { networkOnly: true });
  assert.match(first, /data-view="network">AAAA</);
  assert.equal(
    embedProject(first, project, { networkOnly: false }),
    page(payloadElement("project", Buffer.from(project).toString("base64"))),
  );
  assert.throws(() => embedProject("<p>another page</p>", project, { networkOnly: false }), /not the brandtrace page/);
});
