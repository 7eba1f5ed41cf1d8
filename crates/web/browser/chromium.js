import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { chromium } from "playwright-core";

export const SITE = new URL("../../../target/site/oddsroom.html", import.meta.url);

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const paths = folders.flatMap((folder) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
  );
  return process.env.CHROMIUM ?? paths.find((path) => existsSync(path));
}

export function launch() {
  return chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
  });
}
