// Places communities first and then their brands, so that clusters stay apart and the canvas is filled.
// d3-force draws from a fixed seed: the same part and size give the same layout.
import { forceLink, forceSimulation, forceX, forceY } from "d3-force";
import { membersOf } from "./communities.ts";
import { type Body, bodyOf, box, ellipse, fill, type Size, separate, sidestep } from "./forces.ts";
import { labelOf } from "./labels.ts";
import { at, type Part } from "./part.ts";

export interface Layout extends Size {
  places: Map<string, { x: number; y: number }>;
  /** The radius of the most mentioned brand. */
  radius: number;
  /** The zoom at which there is room for every label. */
  roomyZoom: number;
}

interface Spring {
  source: number;
  target: number;
  strength: number;
}

// Shares of the canvas: the most that labelled brands may cover, and what they spread out to.
const crowded = 0.5;
const spread = 0.56;

/** Up to this many, there is room to keep brands off the heavy edges. */
const fewBrands = 30;

const clusterPace = { pull: 0.03, ticks: 70 };
const brandPace = { pull: 0.16, ticks: 48 };
type Pace = typeof brandPace;

export const radiusOf = (answers: number, most: number, largest: number): number =>
  Math.max(3.5, largest * Math.sqrt(answers / most));

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const area = ({ rx, ry }: Body): number => 4 * rx * ry;

/** An ellipse of the given area, `aspect` times as wide as tall. */
function blob(size: number, aspect: number): Body {
  const ry = Math.sqrt(size / Math.PI / aspect);
  return bodyOf(ry * aspect, ry);
}

/** Starts `bodies` on a sunflower spiral in `home`, the first in the middle. */
function seed(bodies: Body[], home: Body): void {
  bodies.forEach((body, index) => {
    const reach = Math.sqrt((index + 0.1) / bodies.length);
    body.x = home.x + home.rx * reach * Math.cos(index * 2.4);
    body.y = home.y + home.ry * reach * Math.sin(index * 2.4);
  });
}

/** Springs pull, `homes` attract, and bodies become solid only gradually, so that they can pass each other. */
function settle(bodies: Body[], springs: Spring[], homes: Body[], frame: Size, { pull, ticks }: Pace): void {
  const sorted = [...bodies];
  const mirror = () => {
    for (const body of sorted.reverse()) body.x = frame.width - body.x;
  };
  const simulation = forceSimulation(bodies)
    .stop()
    .alphaDecay(1 - 0.02 ** (1 / ticks))
    .force(
      "links",
      forceLink<Body, Spring>(springs)
        .strength(({ strength }) => strength)
        .distance(springs.length > 0 ? (2 * sum(bodies.map(({ ry }) => ry))) / bodies.length : 0),
    )
    .force("x", forceX((_, index) => at(homes, index).x).strength(pull * 0.7))
    .force("y", forceY((_, index) => at(homes, index).y).strength(pull));
  for (let tick = 1; tick <= ticks; tick++) {
    simulation.tick();
    // A sweep from left to right drives large bodies to the right, so every other one is made in a mirror.
    if (tick % 2) mirror();
    separate(sorted, ellipse, Math.min(0.8, 0.15 + tick / ticks), frame);
    if (tick % 2) mirror();
  }
}

/** One spring for each link whose ends `place` tells apart. A body's springs add up to about `total`. */
function springsOf({ links }: Part, place: (node: number) => number, total: number): Spring[] {
  const springs = new Map<string, Spring>();
  const load: number[] = [];
  for (const { a, b, weight } of links) {
    const [source, target] = [Math.min(place(a), place(b)), Math.max(place(a), place(b))];
    if (source === target) continue;
    const spring = springs.get(`${source} ${target}`) ?? { source, target, strength: 0 };
    springs.set(`${source} ${target}`, spring);
    spring.strength += weight;
    for (const end of [source, target]) load[end] = (load[end] ?? 0) + weight;
  }
  for (const spring of springs.values())
    spring.strength *= total / Math.sqrt(at(load, spring.source) * at(load, spring.target));
  return [...springs.values()];
}

function placeLinked(part: Part, communities: (number | null)[], boxes: Body[], frame: Size): void {
  const members = membersOf(communities);
  const linked = members.flat();
  const bodies = linked.map((node) => at(boxes, node));
  const growth = (spread * frame.width * frame.height) / sum(bodies.map(area));
  const aspect = Math.min(1.7, Math.max(1, frame.width / frame.height));
  const rooms = boxes.map((body) => blob(area(body) * growth, aspect));

  const whole = { x: frame.width / 2, y: frame.height / 2, rx: frame.width / 2, ry: frame.height / 2 };
  const clusters = members.map((nodes) => blob(sum(nodes.map((node) => area(at(boxes, node)))) * growth * 1.4, 1.2));
  const clusterOf = (node: number) => communities[node] ?? 0;
  seed(clusters, whole);
  const centres = clusters.map(() => whole);
  settle(clusters, springsOf(part, clusterOf, 0.4), centres, frame, clusterPace);

  members.forEach((nodes, index) => {
    const own = nodes.map((node) => at(rooms, node));
    seed(own, at(clusters, index));
  });
  const order = new Map(linked.map((node, index) => [node, index]));
  const springs = springsOf(part, (node) => order.get(node) ?? 0, 0.5);
  const homes = linked.map((node) => at(clusters, clusterOf(node)));
  const moving = linked.map((node) => at(rooms, node));
  settle(moving, springs, homes, frame, brandPace);

  bodies.forEach((body, index) => {
    body.x = at(moving, index).x;
    body.y = at(moving, index).y;
  });
  fill(bodies, frame, bodies.length > 4 ? 1.5 : 1);
  if (bodies.length <= fewBrands) {
    const heavy = part.links.slice(0, 2 * bodies.length).map(({ a, b }): [Body, Body] => [at(boxes, a), at(boxes, b)]);
    for (let pass = 0; pass < 12; pass++) {
      sidestep(bodies, heavy);
      separate(bodies, box, 1, frame);
    }
  }
  for (let pass = 0; pass < 40 && separate(bodies, box, 1, frame); pass++);
}

/** Sets brands without a link in centred rows from y = 0 down, and returns the rows' height. */
function shelve(bodies: Body[], width: number): number {
  const rows: Body[][] = [];
  let used = width;
  for (const body of bodies) {
    const step = 2 * body.rx + 12;
    if (used + step > width) {
      rows.push([]);
      used = 0;
    }
    body.x = used + step / 2;
    used += step;
    rows.at(-1)?.push(body);
  }
  let top = 0;
  for (const row of rows) {
    const last = at(row, row.length - 1);
    const [indent, reach] = [(width - last.x - last.rx) / 2, Math.max(...row.map(({ ry }) => ry)) + 3];
    for (const body of row) Object.assign(body, { x: body.x + indent, y: top + reach });
    top += 2 * reach;
  }
  return top;
}

export function layOut(part: Part, communities: (number | null)[], { width, height }: Size): Layout {
  const most = part.nodes[0]?.answers ?? 1;
  const radius = Math.min(36, width / 16, Math.max(13, 0.27 * Math.sqrt((width * height) / (part.nodes.length || 1))));
  const labels = part.nodes.map((node) => labelOf(node.brand, radiusOf(node.answers, most, radius)));
  const boxes = part.nodes.map((node, index): Body => {
    const [r, label] = [radiusOf(node.answers, most, radius), at(labels, index)];
    return bodyOf(Math.max(r, label.width / 2) + 5, r + label.height / 2 + 4);
  });
  const roomyZoom = Math.max(1, Math.sqrt(sum(boxes.map(area)) / (crowded * width * height)));
  const world = { width: width * roomyZoom, height: height * roomyZoom };

  const lone = boxes.filter((_, index) => communities[index] === null);
  const shelf = shelve(lone, world.width);
  const anyLinked = lone.length < boxes.length;
  const shelfTop = anyLinked ? world.height - shelf : (world.height - shelf) / 2;
  for (const body of lone) body.y += shelfTop;
  if (anyLinked) placeLinked(part, communities, boxes, { ...world, height: shelfTop - (shelf > 0 ? 14 : 0) });

  const places = part.nodes.map(({ brand }, index) => {
    const { x, y } = at(boxes, index);
    return [brand, { x: x / roomyZoom, y: (y - at(labels, index).height / 2) / roomyZoom }] as const;
  });
  return { width, height, radius, roomyZoom, places: new Map(places) };
}
