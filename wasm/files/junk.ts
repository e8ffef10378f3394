const NOT_DATA =
  /\.(png|jpe?g|gif|webp|svg|ico|bmp|tiff?|heic|pdf|docx?|pptx?|rtf|html?|css|[cm]?js|ts|py|pyc|ipynb|r|sh|bat|ya?ml|toml|ini|cfg|lock|log|xml|db|sqlite3?|mp[34]|mov|wav|woff2?|ttf|exe|dll)$/;
const ABOUT_THE_DATA = /^((readme|licen[cs]e|copying|changelog|citation)([-_ .].*)?|requirements\.txt|makefile)$/;

/**
 * Why a file in a folder or an archive is not read, or undefined if it is. `path` starts inside that folder.
 * A file that the user names is always read.
 */
export function skipReason(path: string): string | undefined {
  const parts = path.toLowerCase().split(/[/\\]/);
  const name = parts.at(-1) ?? "";
  const hidden = (part: string) => /^(\.(?!\.?$)|~\$|__macosx$|__pycache__$|thumbs\.db$|desktop\.ini$)/.test(part);
  if (parts.some(hidden)) return "a hidden or system file";
  if (NOT_DATA.test(name)) return "not a kind of file that holds answers or tables";
  if (ABOUT_THE_DATA.test(name) && !/\.(csv|tsv|jsonl?)$/.test(name)) return "a note about the data";
  return undefined;
}
