import { renderToString } from "preact-render-to-string";
import type { Scope } from "../../wasm/types/index.ts";
import { listOf, xmlSafe } from "../charts/format.ts";
import marks from "../charts/marks.css" with { type: "text" };
import tables from "../charts/tables.css" with { type: "text" };
import { filterText } from "../network/poster.tsx";
import tokens from "../styles/tokens.css" with { type: "text" };
import { plural } from "../ui/format.ts";
import type { Findings } from "./gather.ts";
import { Inventory } from "./Inventory.tsx";
import { Methods, runWindow } from "./Methods.tsx";
import layout from "./report.css" with { type: "text" };
import { Summary } from "./Summary.tsx";
import { Brands, Comparisons, NetworkFigure, Sources, Traits, TrendFigure } from "./sections.tsx";

function about({ counts, prompts, engines, run_window }: Scope): string {
  const parts = [
    plural(counts.total, "answer"),
    prompts.some(({ prompt_id }) => prompt_id) && plural(prompts.length, "prompt"),
    listOf(engines, 5),
    runWindow(run_window),
  ];
  return parts.filter(Boolean).join(" · ");
}

export function reportHtml(findings: Findings): string {
  const { scope } = findings;
  const title = scope.settings.title || "Brands in AI answers";
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: [tokens, tables, marks, layout].join("") }} />
      </head>
      <body>
        <main>
          <h1>{title}</h1>
          <p class="about">{about(scope)}</p>
          {scope.filters.length > 0 && <p class="about">Filtered to {filterText(scope.filters)}</p>}
          <Summary {...findings} />
          <Brands {...findings} />
          <Comparisons {...findings} />
          <TrendFigure {...findings} />
          <NetworkFigure {...findings} />
          <Traits {...findings} />
          <Sources {...findings} />
          <Methods scope={scope} />
          <Inventory scope={scope} />
        </main>
      </body>
    </html>
  );
  return xmlSafe(`<!doctype html>\n${renderToString(page)}\n`);
}
