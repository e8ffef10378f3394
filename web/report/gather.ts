// Asks the session for what a report shows: each thing once, and no more of it than fits on paper.
import type { CallName, CallRequest, CallResult, ExportQuery, Scope } from "../../wasm/types/index.ts";
import type { Picture } from "../network/legend.tsx";
import { chooseBrands, legibleLinks, linksAmong } from "../network/part.ts";
import { arrange, compose } from "../network/scene.ts";

/** A Session, or the page's client of one. */
export interface Source {
  call<Name extends CallName>(name: Name, request: CallRequest<Name>): CallResult<Name> | Promise<CallResult<Name>>;
}

const limits = { brands: 20, groups: 24, lines: 6, domains: 15, nodes: 70, edges: 2500 };

async function gatherPicture(source: Source, { where, basis = "mention" }: ExportQuery, scope: Scope) {
  const network = await source.call("network", { where, basis, limit: limits.edges });
  const own = scope.settings.own_brand;
  const nodes = chooseBrands(network, { limit: limits.nodes, keep: [own] });
  const size = nodes.length > 16 ? { width: 960, height: 680 } : { width: 800, height: 480 };
  const links = legibleLinks({ nodes, links: linksAmong(network, nodes, "count") });
  const scene = compose(arrange(network, nodes, size), links, { own });
  return { network, scene, basis, weight: "count" } satisfies Picture;
}

/** The column to split by: the one asked for, or else the engine. Undefined if its values would not fit. */
async function splitOf(source: Source, { by }: ExportQuery, { engines }: Scope): Promise<string | undefined> {
  if (!by) return engines.length > 1 && engines.length <= limits.groups ? "engine" : undefined;
  const values = await source.call("values", { column: by, limit: limits.groups + 1 });
  return values.length <= limits.groups ? by : undefined;
}

export async function gather(source: Source, query: ExportQuery) {
  const { where, compare, baseline } = query;
  const scope = await source.call("scope", query);
  const own = scope.settings.own_brand;
  const by = await splitOf(source, query, scope);
  const metrics = await source.call("metrics", { where, by, limit: limits.brands });
  const ownMetrics = metrics.overall.brands.find(({ brand }) => brand === own);
  // Signals are what a comparison is most often about.
  const traitsBy = query.by || !compare ? by : await splitOf(source, { by: compare }, scope);
  return {
    scope,
    traitsBy,
    own,
    by,
    metrics,
    ownMetrics,
    gaps: ownMetrics ? await source.call("gaps", { where, brand: own }) : [],
    comparisons: compare ? await source.call("comparison", { where, column: compare, baseline }) : [],
    trend: await source.call("trend", { where, limit: limits.lines }),
    traits: await source.call("traits", { where, by: traitsBy }),
    sources: (await source.call("sources", { where, limit: limits.domains })).overall,
    picture: await gatherPicture(source, query, scope),
  };
}

export type Findings = Awaited<ReturnType<typeof gather>>;
