// What is drawn, in pixels: shared by the page, the report and the exported picture.
import type { Network, NetworkNode } from "../../wasm/types/index.ts";
import { colours, seriesColour } from "../charts/palette.ts";
import { findCommunities } from "./communities.ts";
import type { Size } from "./forces.ts";
import { type Disc, type Label, labelOf, placeLabels } from "./labels.ts";
import { type Layout, layOut, radiusOf } from "./layout.ts";
import type { Change, Overlay } from "./overlay.ts";
import { at, backbone, type Link, linksAmong, type Part } from "./part.ts";

export interface Arrangement {
  nodes: NetworkNode[];
  communities: (number | null)[];
  layout: Layout;
}

/** Communities are found on each brand's five heaviest edges: the light ones add time and blur. */
export function communitiesAmong(network: Network, nodes: NetworkNode[]) {
  const part = { nodes, links: backbone({ nodes, links: linksAmong(network, nodes, "count") }, 5) };
  return { part, communities: findCommunities(part) };
}

/**
 * Finds communities and places by the counts alone, so that no weight or threshold moves a brand.
 * An `earlier` layout is kept while it holds all the brands and they fill most of it.
 */
export function arrange(network: Network, nodes: NetworkNode[], size: Size, earlier?: Layout): Arrangement {
  const { part, communities } = communitiesAmong(network, nodes);
  const fits =
    earlier?.width === size.width &&
    earlier.height === size.height &&
    nodes.length >= 0.75 * earlier.places.size &&
    nodes.every(({ brand }) => earlier.places.has(brand));
  return { nodes, communities, layout: fits ? earlier : layOut(part, communities, size) };
}

export interface Dot extends Disc {
  node: NetworkNode;
  colour: string;
  own: boolean;
  label: Label | undefined;
}

export interface Line {
  link: Link;
  from: Dot;
  to: Dot;
  colour: string;
  width: number;
  opacity: number;
  change: Change | undefined;
}

export interface Scene extends Size {
  dots: Dot[];
  /** The lightest first, so that heavy ones lie on top. */
  lines: Line[];
}

export interface Look {
  zoom?: number;
  own?: string;
  /** Brands whose labels are placed before all others. */
  marked?: (string | undefined)[];
  /** For two groups on one layout: what became of each of the network's edges. */
  changes?: Overlay["changes"];
}

export function compose({ nodes, communities, layout }: Arrangement, links: Part["links"], look: Look): Scene {
  const { zoom = 1, own, marked = [], changes } = look;
  const frame = { width: layout.width * zoom, height: layout.height * zoom };
  const shrink = Math.min(1, zoom / layout.roomyZoom);
  const most = nodes[0]?.answers ?? 1;
  const discs = nodes.map((node, index) => {
    const { x = 0, y = 0 } = layout.places.get(node.brand) ?? {};
    const radius = radiusOf(node.answers, most, layout.radius);
    const community = changes ? null : at(communities, index);
    const colour = community === null ? colours.neutral : seriesColour(community);
    const wants = labelOf(node.brand, radius);
    if (node.brand === own) wants.height += 8; // Keeps it clear of its ring.
    return { node, colour, x: x * zoom, y: y * zoom, r: radius * shrink, wants };
  });
  const first = discs.filter(({ node }) => node.brand === own || marked.includes(node.brand));
  const labels = placeLabels([...new Set([...first, ...discs])], frame, first.length + 20);
  const dots = discs.map((disc): Dot => ({ ...disc, own: disc.node.brand === own, label: labels.get(disc) }));

  const heaviest = links[0]?.weight ?? 1;
  const thickest = Math.max(2, (layout.radius / 5) * shrink);
  const lines = links.map((link): Line => {
    const [from, to] = [at(dots, link.a), at(dots, link.b)];
    const strength = link.weight / heaviest;
    const change = changes?.[link.edge];
    const changed = change === "gained" || change === "lost";
    const inside = communities[link.a] === communities[link.b];
    const colour = changed ? colours[change] : inside ? from.colour : colours.neutral;
    const opacity = changed ? 0.85 : changes ? 0.25 : inside ? 0.3 + 0.4 * strength : 0.17 + 0.3 * strength;
    return { link, from, to, colour, change, opacity, width: (changed ? 1.3 : 0.8) + (thickest - 0.8) * strength };
  });
  return { ...frame, dots, lines: lines.reverse() };
}
