import type { AnswerSummary } from "../../wasm/types/index.ts";
import { useOwnBrand } from "../state/app.ts";
import { Badge } from "../ui/surfaces.tsx";
import { STANCE } from "./words.ts";

export function BrandChips({ brands, most = brands.length }: { brands: AnswerSummary["brands"]; most?: number }) {
  const own = useOwnBrand();
  return (
    <span class="verdicts">
      {brands.slice(0, most).map(({ brand, recommended, rank }) => (
        <Badge key={brand} tone={brand === own ? "own" : STANCE[recommended ?? "no"].tone}>
          {rank !== null && `#${rank} `}
          {brand}
          {recommended && <span class="visually-hidden"> ({STANCE[recommended].label})</span>}
        </Badge>
      ))}
      {brands.length > most && <span class="hint">+{brands.length - most}</span>}
    </span>
  );
}
