// report.html and network.svg. Neither needs a DOM, and the same audit gives the same bytes.
import type { ExportQuery } from "../../wasm/types/index.ts";
import { posterSvg } from "../network/poster.tsx";
import { type Findings, gather, gatherPicture, type Source } from "./gather.ts";
import { reportHtml } from "./Report.tsx";

export type { Source };

const poster = ({ picture, scope }: Pick<Findings, "picture" | "scope">): string =>
  posterSvg(picture, scope.filters, scope.brands.confirmed);

export async function renderReport(source: Source, query: ExportQuery): Promise<string> {
  return reportHtml(await gather(source, query));
}

export async function renderNetworkSvg(source: Source, query: ExportQuery): Promise<string> {
  const scope = await source.call("scope", query);
  return poster({ scope, picture: await gatherPicture(source, query, scope) });
}

/** Both files, from one reading of the audit and one layout. */
export async function renderBoth(source: Source, query: ExportQuery): Promise<{ report: string; svg: string }> {
  const findings = await gather(source, query);
  return { report: reportHtml(findings), svg: poster(findings) };
}
