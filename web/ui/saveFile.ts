/** Hands the user a file, as a download. */
export function saveFile(name: string, content: BlobPart): void {
  const link = document.createElement("a");
  // Without a type, browsers guess one and may change the name to fit.
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
