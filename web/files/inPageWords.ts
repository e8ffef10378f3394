import { humanise } from "../ui/format.ts";

/** The readers' messages name the command's options. In the page, the same choices are fields. */
export function inPageWords(message: string): string {
  return message
    .replace(/--map (\w+)=COLUMN/g, (_, role: string) => `the field “${humanise(role)}”`)
    .replace(/--date-order( dmy or mdy)?/g, "the field “Dates”")
    .replaceAll("--records", "the field “Record path or sheet”")
    .replace(/--encoding( \(in the page: Encoding\))?/g, "the field “Encoding”");
}
