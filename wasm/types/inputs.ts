import type { ExportQuery, Ledger } from "./query.ts";

/** A browser File fits. For text in memory, use `new File([text], name)`. */
export interface InputFile {
  name: string;
  size: number;
  stream(): AsyncIterable<Uint8Array> | ReadableStream<Uint8Array>;
}

export type FileKind = "captures" | "brands" | "signals" | "domains" | "cues" | "decisions" | "ratings" | "project";

export interface ImportOptions {
  /** When left out, the file's columns tell. */
  kind?: FileKind;
  /** Role to column. "" leaves a role unfilled. */
  map?: Record<string, string>;
  /** The path to the records in a JSON file, or a workbook's sheet. */
  records?: string;
  /** A label that TextDecoder knows. The default is UTF-8. */
  encoding?: string;
  /** For dates such as 01/02/2026. */
  date_order?: "dmy" | "mdy";
  /** A coded file that is only to be compared with another by `file_agreement`, and stays out of the audit. */
  rater?: boolean;
}

export interface Preview {
  columns: string[];
  rows: string[][];
  record_paths: string[];
}

/** What was read from one file, or from one member of an archive. */
export interface FileReport {
  name: string;
  kind: FileKind;
  /** Also the key for `remove_files`. */
  sha256: string;
  format: string;
  records: string;
  /** Role to column, as guessed or chosen. */
  roles: Record<string, string>;
  rows: number;
  /** Whether its rows are already coded. */
  coded: boolean;
  /** It was already open, and counts once. */
  duplicate: boolean;
  notices: string[];
  /** Null for a file that came in a project. */
  preview: Preview | null;
}

export interface Brand {
  name: string;
  aliases: string[];
  domains: string[];
  case_sensitive: boolean;
}

export interface Proposal extends Brand {
  answers: number;
  sample: string;
  sample_answer_id: string;
}

export interface Settings {
  ties: "competition" | "dense";
  labels: "rules" | "supplied";
  count_citations: boolean;
  count_sponsored: boolean;
  exact_names: boolean;
  top_k: number;
  own_brand: string;
  title: string;
  /** What the data cannot tell, in the user's words. The keys are those of `Scope.disclosures`. */
  disclosures: Record<string, string>;
}

export interface ColumnInfo {
  name: string;
  distinct: number;
}

export interface Overview {
  files: (FileReport & { ledger: Ledger })[];
  /** The roles that a column can take. */
  roles: string[];
  /** The columns that have a value, to filter, group and compare by. */
  columns: ColumnInfo[];
  ledger: Ledger;
  /** Every brand that tables can name, sorted. */
  brands: string[];
  /** False while the brands are those that discovery proposed. */
  brands_confirmed: boolean;
  settings: Settings;
  has_text: boolean;
  has_judge: boolean;
  signals: string[];
  /** The shipped sets, for `use_signals`. */
  signal_sets: string[];
  classed_domains: number;
  user_cues: number;
  decisions: number;
  reviewers: string[];
  /** The filters and splits that the open project was saved with. */
  saved_query: ExportQuery;
  /** What the user should know before trusting the figures. */
  notices: string[];
}

export interface BrandsView {
  confirmed: boolean;
  brands: (Brand & { answers: number; sample: string | null })[];
  /** Frequent subjects that a confirmed list lacks, without the dismissed ones. */
  suggestions: Proposal[];
  dismissed: string[];
  /** Aliases that two brands claim, and that count for neither. */
  contested: string[];
}

/** The brands whose number of answers an edit changes. Null: not in the list. */
export interface BrandChange {
  brand: string;
  before: number | null;
  after: number | null;
}

export interface InputCalls {
  overview(request: object): Overview;
  /** The commonest values of a column that hold `search`. `label` is a prompt id's wording. */
  values(request: { column: string; search?: string; limit?: number }): {
    value: string;
    label: string;
    answers: number;
  }[];
  remove_files(request: { sha256: string[] }): null;
  /** Forgets everything. */
  clear(request: object): null;
  configure(request: Partial<Settings>): null;
  /** Replaces the signals by a shipped set; "" removes them. */
  use_signals(request: { set: string }): null;
  brands(request: object): BrandsView;
  /** What the answers alone suggest, whatever the list. */
  discover(request: object): Proposal[];
  /** Confirms this list. Null goes back to discovery. */
  set_brands(request: { brands: Brand[] | null; dismissed?: string[] }): null;
  preview_brands(request: { brands: Brand[] }): BrandChange[];
  /** Reads a typed or pasted list, without using it. */
  parse_brands(request: { text: string }): Brand[];
}
