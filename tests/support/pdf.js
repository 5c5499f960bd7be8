import { execFileSync } from "node:child_process";

/** The text of each page. @param {Uint8Array} pdf */
export function pagesOf(pdf) {
  const text = execFileSync("pdftotext", ["-", "-"], { input: pdf, encoding: "utf8" });
  // A form feed ends each page.
  return text.split("\f").slice(0, -1);
}
