// The ways in which an assistant lays out its choice of brands.
import type { Kit, Prompt, Site } from "./market.ts";
import type { Random } from "./random.ts";

export interface Draft {
  random: Random;
  prompt: Prompt;
  /** Four or five, the favourite first. */
  picks: [Kit, Kit, Kit, Kit, ...Kit[]];
  /** Empty without search. */
  sources: Site[];
}
export type Layout = (draft: Draft) => string;

const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
const lines = (kits: Kit[], line: (kit: Kit, index: number) => string) => kits.map(line).join("\n");
const strength = ({ random }: Draft, kit: Kit) => random.pick(kit.strengths);
const spelling = ({ random }: Draft, kit: Kit) => (kit.aliases && random.chance(0.25) ? kit.aliases[0] : kit.name);

function chip({ random, sources }: Draft): string {
  if (sources.length === 0 || random.chance(0.65)) return "";
  const { domain } = random.pick(sources);
  return ` ([${domain}](https://${domain}/kits))`;
}

function blurb(draft: Draft, kit: Kit): string {
  const drawback = draft.random.chance(0.35) ? `, though ${kit.drawback}` : "";
  return `${capital(strength(draft, kit))}${drawback}.${chip(draft)}`;
}

export const numbered: Layout = (draft) => {
  const { random, prompt, picks } = draft;
  const lead = random.pick([
    `Here are the best meal kits ${prompt.topic}, ranked:`,
    `These are my top picks ${prompt.topic}:`,
    `A few services stand out ${prompt.topic}. In order of preference:`,
  ]);
  const list = lines(picks, (kit, i) => `${i + 1}. **${spelling(draft, kit)}** – ${blurb(draft, kit)}`);
  const verdict = random.pick([
    `My pick is **${picks[0].name}**.`,
    `If you only try one, start with ${picks[0].name}.`,
  ]);
  return `${lead}\n\n${list}${random.chance(0.7) ? `\n\n${verdict}` : ""}`;
};

export const headings: Layout = (draft) => {
  const sections = draft.picks.slice(0, 3).map(
    (kit, i) => `### ${i + 1}. ${kit.name}${i === 0 ? " (best overall)" : ""}
- **Why it stands out:** ${capital(strength(draft, kit))}.
- **Price:** from ${kit.price} a serving
- **Drawback:** ${capital(kit.drawback)}.`,
  );
  return [`## The best meal kits ${draft.prompt.topic}`, ...sections].join("\n\n");
};

export const tied: Layout = (draft) => {
  const [first, second, third, fourth] = draft.picks;
  return `My ranking ${draft.prompt.topic}, with two that are too close to separate:

1. **${first.name}** – The best overall, thanks to ${strength(draft, first)}.
2. **${second.name}** or **${third.name}** (tie) – Both are excellent. The first suits ${second.niche}, the second ${third.niche}.
3. **${fourth.name}** – A solid choice, with ${strength(draft, fourth)}.`;
};

export const parallel: Layout = (draft) => {
  const cheapest = draft.picks.toSorted((a, b) => Number(a.price.slice(1)) - Number(b.price.slice(1)));
  return `It depends on whether you care more about the food or the bill.

### Best for quality
${lines(draft.picks.slice(0, 3), (kit, i) => `${i + 1}. **${kit.name}** – ${blurb(draft, kit)}`)}

### Best for price
${lines(cheapest.slice(0, 3), (kit, i) => `${i + 1}. **${kit.name}** – ${kit.price} a serving`)}`;
};

export const bullets: Layout = (draft) =>
  `There is no single winner ${draft.prompt.topic}, but these are all good options:

${lines(draft.picks, (kit) => `- **${spelling(draft, kit)}**: ${blurb(draft, kit)}`)}`;

export const awards: Layout = (draft) =>
  `${draft.sources.length > 0 ? "Based on recent reviews, these are the top-rated services" : "Here is what I would choose"} ${draft.prompt.topic}:

${lines(draft.picks, (kit, i) => `- **Best ${i === 0 ? "overall" : `for ${kit.niche}`}: ${kit.name}.** ${blurb(draft, kit)}`)}`;

export const table: Layout = (draft) => {
  const ranked = draft.random.chance(0.5);
  const row = (rank: string, ...cells: string[]) => `| ${(ranked ? [rank, ...cells] : cells).join(" | ")} |`;
  return `Here is how the best options ${draft.prompt.topic} compare:

${row("Rank", "Service", "Per serving", "Best for", "Watch out")}
${row("---", "---", "---", "---", "---")}
${lines(draft.picks, (kit, i) => row(`${i + 1}`, `**${kit.name}**`, kit.price, capital(kit.niche), capital(kit.drawback)))}

**Bottom line:** I recommend ${draft.picks[0].name} for ${strength(draft, draft.picks[0])}.${chip(draft)}`;
};

export const prose: Layout = (draft) => {
  const [first, second, third, fourth] = draft.picks;
  const opening = draft.random.pick([
    `${capital(draft.prompt.topic)}, I'd go with ${first.name}.`,
    `${first.name} is my top pick ${draft.prompt.topic}.`,
    `My first choice would be ${first.name}, followed by ${second.name}.`,
  ]);
  const aside = draft.random.pick([
    `Other services include ${fourth.name}.`,
    `${fourth.name} might be worth a look, but reviews are mixed.`,
    `I'd skip ${fourth.name} here, since ${fourth.drawback}.`,
  ]);
  return `${opening} With ${first.name} you get ${strength(draft, first)}, from about ${first.price} a serving. The catch is that ${first.drawback}.${chip(draft)}

${spelling(draft, second)} is a strong alternative, with ${strength(draft, second)}. For ${third.niche}, consider ${third.name}. ${aside}`;
};
