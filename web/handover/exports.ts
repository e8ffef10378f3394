// The files that leave the page, other than single tables. Each follows the shared query.
import { embedProject } from "../embed.ts";
import { call, withEngine } from "../engine/client.ts";
import { renderBoth, renderReport } from "../report/index.ts";
import { app } from "../state/app.ts";
import { download } from "../state/downloads.tsx";
import { available, TABLES, tableNames } from "./tables.ts";

/** The page as it was loaded: modules run before anything is drawn. */
const pageHtml = `<!doctype html>\n${document.documentElement.outerHTML}\n`;

function stem(): string {
  const title = app.get().overview?.settings.title ?? "";
  return (
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-")
      .slice(0, 80) ?? "audit"
  );
}

const project = (): Promise<Blob> => withEngine((engine) => engine.save(app.get().query));

export function saveProject(): Promise<void> {
  const saved = project().then((blob) => {
    app.set({ unsaved: false });
    return blob;
  });
  return download(() => `${stem()}.brandtrace`, saved);
}

export const downloadReport = (): Promise<void> =>
  download(() => "report.html", renderReport({ call }, app.get().query));

export function downloadEverything(): Promise<void> {
  const { query } = app.get();
  const tables = Object.values(TABLES)
    .flatMap(tableNames)
    .filter((name) => available(name, query));
  const archive = renderBoth({ call }, query).then(({ report, svg }) =>
    withEngine((engine) => engine.zip(tables, query, { "report.html": report, "network.svg": svg })),
  );
  return download(() => `${stem()}.zip`, archive);
}

export function downloadEmbed(networkOnly: boolean): Promise<void> {
  const page = project().then(async (blob) =>
    embedProject(pageHtml, new Uint8Array(await blob.arrayBuffer()), { networkOnly }),
  );
  return download(() => embedName(networkOnly), page);
}

export const embedName = (networkOnly: boolean): string => (networkOnly ? "network.html" : "audit.html");
