// report.html and network.svg. Neither needs a DOM, and the same audit gives the same bytes.
import type { ExportQuery } from "../../wasm/types/index.ts";
import { posterSvg } from "../network/poster.tsx";
import { gather, type Source } from "./gather.ts";
import { reportHtml } from "./Report.tsx";

export type { Source };

export async function renderReport(source: Source, query: ExportQuery): Promise<string> {
  return reportHtml(await gather(source, query));
}

/** report.html and network.svg, from one reading of the audit and one layout. */
export async function renderBoth(source: Source, query: ExportQuery): Promise<{ report: string; svg: string }> {
  const findings = await gather(source, query);
  const { picture, scope } = findings;
  return { report: reportHtml(findings), svg: posterSvg(picture, scope.filters, scope.brands.confirmed) };
}
