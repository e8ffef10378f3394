import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/Button.tsx";
import { count } from "../ui/format.ts";

interface MoreProps {
  shown: number;
  total: number;
  nouns: string;
  onMore(): void;
}

export function More({ shown, total, nouns, onMore }: MoreProps) {
  if (shown >= total) return null;
  return (
    <div class="row">
      <Button small onClick={onMore}>
        Show more {nouns}
      </Button>
      <span class="chart-note">
        {count(shown)} of {count(total)}
      </span>
    </div>
  );
}

/** The first items of a long list, and a button for more. */
export function usePaged<Item>(items: Item[], nouns: string, first = 20): [Item[], ComponentChild] {
  const [shown, setShown] = useState(first);
  return [
    items.slice(0, shown),
    <More shown={shown} total={items.length} nouns={nouns} onMore={() => setShown(shown * 3)} />,
  ];
}
