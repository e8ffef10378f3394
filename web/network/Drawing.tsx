// The marks of a scene. Colours are attributes, which an exported file keeps and the page's style sheet overrides.

import { colours } from "../charts/palette.ts";
import { labelFont } from "../charts/text-width.ts";
import { count, plural } from "../ui/format.ts";
import type { Dot, Line, Scene } from "./scene.ts";

const round = (value: number): number => Math.round(value * 10) / 10;

/** A slice of the disc, clockwise from the top. */
function wedge(r: number, share: number): string {
  const angle = 2 * Math.PI * share;
  const end = `${round(r * Math.sin(angle))} ${round(-r * Math.cos(angle))}`;
  return `M0 0V${-r}A${r} ${r} 0 ${share > 0.5 ? 1 : 0} 1 ${end}Z`;
}

export function Pie({ r, share, colour }: { r: number; share: number; colour: string }) {
  return (
    <>
      <circle class="paper" r={r} fill={colours.paper} />
      <circle r={r} fill={colour} fill-opacity={share > 0.995 ? 1 : 0.2} stroke={colour} stroke-width="1.2" />
      {share > 0 && share <= 0.995 && <path d={wedge(r, share)} fill={colour} />}
    </>
  );
}

export const OwnRing = ({ r }: { r: number }) => (
  <circle class="own-ring" r={r + 3.5} fill="none" stroke={colours.own} stroke-width="2.5" />
);

function Brand({ dot: { node, x, y, r, colour, own } }: { dot: Dot }) {
  const recommended = node.recommended === null ? "" : `, recommended in ${count(node.recommended)}`;
  return (
    <g class="node" data-brand={node.brand} transform={`translate(${round(x)} ${round(y)})`}>
      <title>{`${node.brand}: ${plural(node.answers, "answer")}${recommended}`}</title>
      {own && <OwnRing r={round(r)} />}
      <Pie r={round(r)} share={(node.recommended ?? 0) / node.answers} colour={colour} />
    </g>
  );
}

export function Edge({ line: { from, to, colour, width, opacity, change } }: { line: Line }) {
  return (
    <line
      class="edge"
      data-a={from.node.brand}
      data-b={to.node.brand}
      data-change={change}
      x1={round(from.x)}
      y1={round(from.y)}
      x2={round(to.x)}
      y2={round(to.y)}
      stroke={colour}
      stroke-width={round(width)}
      stroke-opacity={opacity.toFixed(2)}
      stroke-dasharray={change === "lost" ? "5 4" : undefined}
    />
  );
}

/** Beyond this many edges, the lightest become hairlines in a few paths, which a browser draws far faster. */
const mostLines = 1500;
const batch = 500;

function Hairlines({ lines }: { lines: Line[] }) {
  const colourOf = ({ change, colour }: Line) => (change ? colour : colours.neutral);
  const paths = [...new Set(lines.map(colourOf))].flatMap((colour) => {
    const steps = lines
      .filter((line) => colourOf(line) === colour)
      .map(({ from, to }) => `M${round(from.x)} ${round(from.y)}L${round(to.x)} ${round(to.y)}`);
    return Array.from({ length: Math.ceil(steps.length / batch) }, (_, index) => (
      <path
        d={steps.slice(index * batch, (index + 1) * batch).join("")}
        stroke={colour}
        vector-effect="non-scaling-stroke"
      />
    ));
  });
  return (
    <g fill="none" stroke-width="0.5" stroke-opacity={Math.min(0.4, mostLines / lines.length).toFixed(2)}>
      {paths}
    </g>
  );
}

/** The halo is a copy beneath the text, since slide programs ignore paint-order. */
function Names({ dots, halo }: { dots: Dot[]; halo?: boolean }) {
  const paint = halo
    ? { class: "halos", fill: colours.paper, stroke: colours.paper, "stroke-width": 3, "aria-hidden": true }
    : { class: "labels", fill: colours.ink };
  return (
    <g font-family={labelFont} text-anchor="middle" stroke-linejoin="round" {...paint}>
      {dots.map(
        ({ node, label, own }) =>
          label && (
            <text
              key={node.brand}
              data-brand={node.brand}
              x={round(label.x)}
              y={round(label.y + label.size * 0.35)}
              font-size={label.size}
              {...(own && { class: "own-name", fill: colours.own, "font-weight": 700 })}
            >
              {label.text}
            </text>
          ),
      )}
    </g>
  );
}

/** `portable` is for a picture that leaves the browser. */
export function Drawing({
  scene: { dots, lines },
  portable,
}: {
  scene: Pick<Scene, "dots" | "lines">;
  portable?: boolean;
}) {
  return (
    <>
      {lines.length > mostLines && <Hairlines lines={lines.slice(0, -mostLines)} />}
      <g>
        {lines.slice(-mostLines).map((line) => (
          <Edge line={line} />
        ))}
      </g>
      <g>
        {dots.map((dot) => (
          <Brand key={dot.node.brand} dot={dot} />
        ))}
      </g>
      {portable && <Names dots={dots} halo />}
      <Names dots={dots} />
    </>
  );
}
