// The scene under zoom and pan. A gesture only moves the picture; labels are set anew when it ends.
import { pointer, select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button } from "../ui/Button.tsx";
import { adjust, type Selection } from "./controls.tsx";
import { Drawing, Edge } from "./Drawing.tsx";
import type { Layout } from "./layout.ts";
import { pointedAt } from "./pointing.ts";
import type { Dot, Line, Scene } from "./scene.ts";

interface Props {
  layout: Layout;
  scene: Scene;
  /** What stays bright while the rest is dimmed. */
  lit: Pick<Scene, "dots" | "lines"> | null;
  description: string;
  onZoom(zoom: number): void;
}

const arrows: Record<string, [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

function selectionOf(target: Dot | Line | undefined): Selection | null {
  if (!target) return null;
  return "node" in target
    ? { brand: target.node.brand }
    : { brand: target.from.node.brand, other: target.to.node.brand };
}

export function Canvas({ layout, scene, lit, description, onZoom }: Props) {
  const [svg, stage] = [useRef<SVGSVGElement>(null), useRef<SVGGElement>(null)];
  const [hovered, setHovered] = useState<Dot | Line | undefined>(undefined);
  const behaviour = useMemo(() => zoom<SVGSVGElement, unknown>().clickDistance(4).duration(0), []);
  const surface = () => select(svg.current as SVGSVGElement);

  const drawnAt = useRef(1);
  drawnAt.current = scene.width / layout.width;
  const follow = () => {
    const { x, y, k } = zoomTransform(svg.current as SVGSVGElement);
    stage.current?.setAttribute("transform", `translate(${x} ${y}) scale(${k / drawnAt.current})`);
  };
  useLayoutEffect(follow, [scene]);

  useLayoutEffect(() => {
    const { width, height, roomyZoom } = layout;
    behaviour
      .scaleExtent([1, 6 * roomyZoom])
      .translateExtent([
        [-width / 3, -height / 3],
        [width * (4 / 3), height * (4 / 3)],
      ])
      // Until the picture is enlarged, one finger scrolls the page.
      .filter((event: MouseEvent & TouchEvent) => !event.button && (event.touches?.length !== 1 || drawnAt.current > 1))
      .on("zoom", follow)
      .on("end", ({ transform }: D3ZoomEvent<SVGSVGElement, unknown>) => onZoom(transform.k));
    surface().call(behaviour).call(behaviour.transform, zoomIdentity);
  }, [layout]);

  const scaleBy = (factor: number) => surface().call(behaviour.scaleBy, factor);
  const target = (event: MouseEvent) => pointedAt(scene, ...pointer(event, stage.current));
  const press = (event: KeyboardEvent) => {
    const [arrow, step] = [arrows[event.key], 60 / drawnAt.current];
    if (event.ctrlKey || event.metaKey) return;
    if (arrow) surface().call(behaviour.translateBy, arrow[0] * step, arrow[1] * step);
    else if ("+=-".includes(event.key)) scaleBy(event.key === "-" ? 1 / 1.5 : 1.5);
    else if (event.key === "Escape") adjust({ selection: null });
    else return;
    event.preventDefault();
  };

  const drawing = useMemo(() => <Drawing scene={scene} />, [scene]);
  const spotlight = useMemo(() => lit && <Drawing scene={lit} />, [lit]);
  const pointed = scene.lines.filter((line) => [line, line.from, line.to].includes(hovered as Line));
  return (
    <>
      <svg
        ref={svg}
        class={`network-marks${hovered ? " pointing" : ""}`}
        viewBox={`0 0 ${layout.width} ${layout.height}`}
        role="img"
        aria-label={`${description} Arrow keys move it; plus and minus zoom. The table view has every edge.`}
        tabindex={0}
        onKeyDown={press}
        onClick={(event) => adjust({ selection: selectionOf(target(event)) })}
        onPointerMove={(event) => setHovered(event.buttons ? undefined : target(event))}
        onPointerLeave={() => setHovered(undefined)}
      >
        <g class="network-stage" ref={stage}>
          <g class="hovered">
            {pointed.map((line) => (
              <Edge line={{ ...line, width: line.width + 1.5, opacity: 0.8 }} />
            ))}
          </g>
          <g class={lit ? "drawing dimmed" : "drawing"}>{drawing}</g>
          <g class="lit">{spotlight}</g>
        </g>
      </svg>
      <div class="network-zoom">
        <Button small icon="plus" aria-label="Zoom in" onClick={() => scaleBy(1.5)} />
        <Button small icon="minus" aria-label="Zoom out" onClick={() => scaleBy(1 / 1.5)} />
        <Button small onClick={() => surface().call(behaviour.transform, zoomIdentity)}>
          Fit
        </Button>
      </div>
    </>
  );
}
