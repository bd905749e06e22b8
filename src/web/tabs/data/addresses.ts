const GITHUB_PAGE = /^https:\/\/github\.com\/([^/]+\/[^/]+)\/(?:blob|edit|raw)\/([^?#]+).*/;
const GITHUB_RAW = /^https:\/\/raw\.githubusercontent\.com\/([^/]+\/[^/]+)\/(?:refs\/heads\/)?([^?#]+).*/;
const SHEET = /^(https:\/\/docs\.google\.com\/spreadsheets\/d\/[\w-]{20,})\/.*/;

/** The address of the file itself, given that of a page that shows it. */
export function fileAddress(typed: string): string {
  const { href, protocol } = new URL(typed);
  if (protocol !== "https:" && protocol !== "http:") throw new Error("Expected an address that starts with https://.");
  const sheet = /[#?&](gid=\d+)/.exec(href)?.[1];
  return href
    .replace(GITHUB_PAGE, "https://raw.githubusercontent.com/$1/$2")
    .replace(SHEET, `$1/export?format=csv${sheet ? `&${sheet}` : ""}`);
}

/** The page on which a file can be edited, where its host has one. */
export function editAddress(url: string): string | undefined {
  const page = url.replace(GITHUB_RAW, "https://github.com/$1/edit/$2").replace(SHEET, "$1/edit");
  return page === url ? undefined : page;
}
