/** A C++ expression for a std::string_view of these bytes. */
export function stringView(content: string | Uint8Array): string {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  const plain = (byte: number): boolean => byte >= 32 && byte < 127 && !'"\\?'.includes(String.fromCharCode(byte));
  const escaped = Array.from(bytes, (byte) =>
    plain(byte) ? String.fromCharCode(byte) : `\\${byte.toString(8).padStart(3, "0")}`,
  );
  return `std::string_view("${escaped.join("")}", ${bytes.length})`;
}

/** Where a script in tools/generate must write. */
export function outputPath(): string {
  const path = process.argv[2];
  if (!path) throw new Error("Name the file to write.");
  return path;
}
