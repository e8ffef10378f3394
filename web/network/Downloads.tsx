import { useOverview, useQuery } from "../state/app.ts";
import { TableButton } from "../state/downloads.tsx";
import { Button } from "../ui/Button.tsx";
import { saveFile } from "../ui/saveFile.ts";
import { complain } from "../ui/Toast.tsx";
import type { Picture } from "./legend.tsx";
import { posterSvg } from "./poster.tsx";

const tables = ["scope.json", "network.gexf", "gephi_nodes.csv", "gephi_edges.csv"] as const;

/** At twice the size, to stay sharp on a slide. */
async function rasterise(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(2 * image.width, 2 * image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** The two tables that most users come for, to stand above the picture. */
export const MainDownloads = () => (
  <div class="row network-downloads">
    <TableButton name="edges.csv" />
    <TableButton name="nodes.csv" />
  </div>
);

/** `picture` gives the graph as it is drawn, and is left out where none is. */
export function Downloads({ picture }: { picture?: (() => Picture | undefined) | undefined }) {
  const { where = [] } = useQuery();
  const { brands_confirmed } = useOverview();
  const save = async (name: string) => {
    const drawn = picture?.();
    if (!drawn) return;
    const svg = posterSvg(drawn, where, brands_confirmed);
    saveFile(name, name.endsWith(".png") ? await rasterise(svg) : svg);
  };
  return (
    <div class="row network-downloads">
      {(picture ? ["network.svg", "network.png"] : []).map((name) => (
        <Button small icon="download" aria-label={`Download ${name}`} onClick={() => save(name).catch(complain)}>
          {name}
        </Button>
      ))}
      {tables.map((name) => (
        <TableButton small name={name} />
      ))}
    </div>
  );
}
