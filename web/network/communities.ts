import { UndirectedGraph } from "graphology";
import louvain from "graphology-communities-louvain";
import { at, type Part } from "./part.ts";

function seededRandom(): () => number {
  let state = 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** Each brand's Louvain community, numbered from the most mentioned brand on. Null for a brand with no link. */
export function findCommunities({ nodes, links }: Part): (number | null)[] {
  const graph = new UndirectedGraph();
  for (const { a, b, weight } of links) graph.mergeEdgeWithKey(`${a} ${b}`, a, b, { weight });
  const found = links.length > 0 ? louvain(graph, { rng: seededRandom() }) : {};
  const order: number[] = [];
  return nodes.map((_, index) => {
    const community = found[index];
    if (community === undefined) return null;
    if (!order.includes(community)) order.push(community);
    return order.indexOf(community);
  });
}

/** The indexes of each community's brands. */
export function membersOf(communities: (number | null)[]): number[][] {
  const members: number[][] = [];
  communities.forEach((community, index) => {
    if (community === null) return;
    members[community] ??= [];
    at(members, community).push(index);
  });
  return members;
}
