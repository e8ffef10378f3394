import { useState } from "preact/hooks";
import { app, openTab, useOverview } from "../state/app.ts";
import { Button } from "../ui/Button.tsx";
import { plural } from "../ui/format.ts";
import { Note } from "../ui/surfaces.tsx";

const SHOWN = 2;

/** What the user should know before trusting the figures. The exports carry the same notices. */
export function Notices() {
  const { notices } = useOverview();
  const tab = app.useField("tab");
  const [dismissed, setDismissed] = useState<string[]>([]);
  const [all, setAll] = useState(false);
  const aboutBrands = (notice: string) => /unconfirmed|brand list/i.test(notice);
  // The Brands view says the same in its own place.
  const open = notices.filter((notice) => !dismissed.includes(notice) && !(tab === "brands" && aboutBrands(notice)));
  if (open.length === 0) return null;
  return (
    <div class="stack tight">
      {open.slice(0, all ? undefined : SHOWN).map((notice) => (
        <Note
          key={notice}
          tone="warn"
          actions={
            <>
              {aboutBrands(notice) && (
                <Button small onClick={() => openTab("brands")}>
                  Check the brands
                </Button>
              )}
              <Button
                small
                kind="quiet"
                icon="close"
                aria-label="Dismiss this notice"
                onClick={() => setDismissed([...dismissed, notice])}
              />
            </>
          }
        >
          {notice}
        </Note>
      ))}
      {!all && open.length > SHOWN && (
        <p class="small">
          <Button kind="link" onClick={() => setAll(true)}>
            Show {plural(open.length - SHOWN, "more notice")}
          </Button>
        </p>
      )}
    </div>
  );
}
