import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { ODDSROOM, SERVED, click, inspect, pageTest, press, settled, start } from "./kit.js";

const text = (page, selector) => page.locator(selector).textContent();

function blackjack(server, ...words) {
  const env = { ...process.env, ODDSROOM_HOME: server.home };
  return execFileSync(ODDSROOM, ["blackjack", ...words], { env, stdio: "pipe" });
}

pageTest("the edge, the chart and a hand follow the rules", async (page) => {
  await page.goto("/blackjack/odds");
  assert.equal(await text(page, "#edge dd >> nth=0"), "0.4029%");
  await inspect(page, "blackjack-odds");

  await page.getByLabel("Dealer on soft 17").selectOption("H17");
  await page.getByLabel("Late surrender").selectOption("LS");
  await page.getByText("0.5272%").waitFor();
  assert.match(await text(page, "#hand"), /surrender \(best\)/);

  await page.getByTitle("surrender, else split").click();
  await page.getByRole("img", { name: "8 of spades" }).waitFor();
  await page.getByLabel("Another").selectOption("2");
  await page.getByText("hard 18").waitFor();
  assert.equal(await text(page, "td[aria-current]"), "S");

  await page.getByLabel("Price each change of rule").check();
  await page.getByLabel("Show the effects of removal").check();
  await page.getByRole("heading", { name: "Effects of removal" }).waitFor();
  await inspect(page, "blackjack-odds-compared");
  await page.reload();
  assert.equal(await text(page, "#edge dd >> nth=0"), "0.5272%");

  await page.getByLabel("Cards already seen").fill("A".repeat(25));
  await page.locator("#edge").getByText("shoe holds 24").waitFor();
});

pageTest("an uploaded chart is priced, and a bad one refused by line", async (page, server) => {
  const best = blackjack(server, "chart", "--csv").toString();
  const upload = (csv) => {
    const file = { name: "<b>mine.csv", mimeType: "text/csv", buffer: Buffer.from(csv) };
    return page.getByLabel("A chart's file").setInputFiles(file);
  };
  await page.goto("/blackjack/chart");
  await upload(best.replace("hard,11,Dh,Dh", "hard,11,H,H").replace("pair,8,Ps", "pair,8,S"));
  await page.getByRole("heading", { name: "From <b>mine.csv" }).waitFor();
  assert.equal(await page.locator("td.wrong").count(), 3);
  await inspect(page, "blackjack-own-chart");
  await upload(best.replace("hard,6,H", "hard,6,X"));
  assert.match(await text(page, ".problem"), /^<b>mine.csv, line 3, column 3: "X" is not a play/);
});

pageTest("the chart box takes its own example", async (page) => {
  await page.goto("/blackjack/chart");
  const box = page.getByLabel("Or its rows");
  await box.fill(await box.getAttribute("placeholder"));
  await page.getByText("0.6261%").waitFor();
  await page.getByRole("heading", { name: "From the pasted rows" }).waitFor();
  await page.goto("/");
  await page.goto("/blackjack/chart");
  await page.getByRole("link", { name: "try the example" }).click();
  await page.getByText("0.6261%").waitFor();
});

pageTest("a clicked hand comes into view, and the page prints as one pocket card", async (page) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto("/blackjack/odds");
  await page.getByTitle("split").last().click();
  await page.waitForFunction(() => {
    const { top, bottom } = document.querySelector(".hand-shown").getBoundingClientRect();
    return document.querySelector("#hand").textContent.includes("soft 12") && top > -1 && bottom < innerHeight;
  });
  await page.getByLabel("Strategy").selectOption("hi-lo");
  await page.getByText("insure at 3 or more").waitFor();
  const pdf = (await page.pdf({ format: "A4" })).toString("latin1");
  assert.equal(pdf.match(/\/Type\s*\/Page\b/g).length, 1);
});

pageTest("the odds page prices a named table, a Charlie and the side bets", async (page) => {
  await page.goto("/blackjack/odds");
  await page.getByLabel("Start from a table").selectOption({ label: "Macau: 6D S17 DAS OBO ES10" });
  await page.getByText("More rules: OBO ES10").click();
  await page.getByLabel("Charlie").selectOption("CHARLIE5");
  await page.getByText("Hard totals of 4 cards").waitFor();
  await page.getByLabel("Side bet", { exact: false }).and(page.locator("select")).selectOption("perfect-pairs");
  await page.getByText("6.1093%").waitFor();
  await page.getByLabel("Pays, to one").pressSequentially("perfect=25 coloured=12 mixed=5", { delay: 30 });
  await page.getByText("9.9678%").waitFor();
  await inspect(page, "blackjack-odds-casino");
});

pageTest("rules chosen on one page hold on the others", async (page) => {
  await page.goto("/blackjack/odds");
  await page.getByLabel("Dealer on soft 17").selectOption("H17");
  await page.getByText("0.6154%").waitFor();
  await page.getByRole("link", { name: "Drills" }).click();
  await page.getByText("The answers are for 6D H17 DAS.").waitFor();
  await start(page, "blackjack");
  assert.match(await text(page, ".placard"), /^6D H17 DAS/);
});

pageTest("a mistake is drilled under the rules where it was made", async (page) => {
  await start(page, "blackjack", { seats: "1", rule: "H17", stage: "5 A 6 9 T" });
  for (const key of ["Enter", "n", "h"]) await press(page, key);
  await page.goto("/blackjack/drills?rules=S17");
  assert.equal(await text(page, ".other-rules"), "Under 6D H17 DAS, where you missed it.");
  await press(page, "h");
  assert.match(await text(page, ".drill-verdict"), /^Not hit/);
});

pageTest("a missed flash card is explained and comes back", async (page, server) => {
  await page.goto("/blackjack/drills");
  await inspect(page, "blackjack-drill");
  while (!(await page.locator(".missed").count())) await click(page, "hit");
  const missed = await page.locator(".flashcard-face").innerHTML();
  const answer = await text(page, ".missed h2 span");
  await inspect(page, "blackjack-drill-missed");

  await page.reload();
  assert.equal(await page.locator(".flashcard-face").innerHTML(), missed);
  await press(page, answer === "split" ? "p" : answer[0]);
  assert.match(await text(page, ".drill-verdict"), /^Right/);
  // Only the server shares its progress with the terminal.
  if (SERVED !== "server") return;
  const { progress } = JSON.parse(blackjack(server, "drill", "--progress", "--json"));
  assert.equal(progress[0].to_review.length, 1);
});

pageTest("a mistake at the table is the next flash card", async (page) => {
  await start(page, "blackjack", { stage: "5 T T 6 6 9 9 T" });
  await press(page, "Enter");
  await press(page, "s");
  await inspect(page, "blackjack-coached");
  await page.goto("/blackjack/drills");
  await press(page, "d");
  assert.match(await text(page, ".drill-verdict"), /^Right: double · hard 11 against 6/);
});

pageTest("the counting drill is answered by keyboard alone", async (page) => {
  await page.goto("/blackjack/drills?topic=count");
  assert.match(await text(page, ".drill-verdict"), /^Hi-Lo counts 2 3 4 5 6 as \+1/);
  for (const question of ["Running count?", "True count?", "Units to bet?"]) {
    assert.equal(await text(page, ".flashcard h2"), question);
    await inspect(page, `blackjack-drill-${question.split(" ")[0].toLowerCase()}`);
    await page.keyboard.type("99");
    await press(page, "Enter");
    assert.match(await text(page, ".drill-verdict"), /^Not \+?99/);
    await press(page, "Enter");
  }
  await page.getByLabel("Indices").check();
  await page.getByText("at its count").waitFor();
  await settled(page);
});

pageTest("saved reports stand alone, and a chart prints on one page", async (page, server) => {
  const reports = {
    odds: ["--compare", "--removal", "--chart", "never-bust"],
    hand: ["A 7", "--up", "9"],
    chart: ["--strategy", "hi-lo", "--rules", "LS"],
  };
  for (const [command, flags] of Object.entries(reports)) {
    const file = join(server.home, `${command}.html`);
    blackjack(server, command, ...flags, "--html", file);
    await page.goto("about:blank");
    await page.setContent(readFileSync(file, "utf8"));
    await inspect(page, `blackjack-saved-${command}`);
  }
  await page.emulateMedia({ media: "print" });
  if (process.env.SCREENSHOTS) {
    await page.locator(".pocket").screenshot({ path: join(process.env.SCREENSHOTS, "pocket.png") });
  }
  const pdf = (await page.pdf({ format: "A4" })).toString("latin1");
  assert.equal(pdf.match(/\/Type\s*\/Page\b/g).length, 1);
});
