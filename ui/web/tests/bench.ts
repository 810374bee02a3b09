// Times the app with 20,000 notes on a slowed processor, and then tries its main jobs in Firefox.

import { execFileSync, spawn } from "node:child_process";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { tryInFirefox } from "./support/firefox.ts";
import { Host } from "./support/host.ts";
import { Desktop, programOnPath, scratchFolder } from "./support/programs.ts";

/** Chromium's own throttling leaves workers alone, so its renderers are paused for 3 ms in 4. */
const pausing = `
import os, signal, sys, time
while True:
    for sign, seconds in ((signal.SIGSTOP, 0.0033), (signal.SIGCONT, 0.001)):
        for process in sys.argv[1:]:
            try:
                os.kill(int(process), sign)
            except ProcessLookupError:
                pass
        time.sleep(seconds)
`;

function slowDown(profile: string) {
  const renderers = execFileSync("pgrep", ["-f", `type=renderer.*${profile}`], { encoding: "utf8" })
    .split("\n")
    .filter(Boolean);
  const pauser = spawn("python3", ["-c", pausing, ...renderers]);
  return async () => {
    pauser.kill();
    await new Promise((resolve) => pauser.once("exit", resolve));
    spawn("kill", ["-CONT", ...renderers]);
  };
}

function timeArithmetic() {
  const start = performance.now();
  let sum = 0;
  for (let step = 0; step < 1e8; step++) {
    sum += Math.sqrt(step);
  }
  return sum > 0 ? performance.now() - start : 0;
}

/** Runs in each page: records when Study can first be tapped. */
function watchForReadiness() {
  new MutationObserver((_changes, observer) => {
    if (document.querySelector(".dock .main")) {
      observer.disconnect();
      requestAnimationFrame(() => Object.assign(window, { readyAt: performance.now() }));
    }
  }).observe(document, { childList: true, subtree: true });
}

/** Taps the main button, and returns the time until the frame that shows what came of it. */
function timeTap() {
  return new Promise<number>((resolve) => {
    const card = document.querySelector(".card");
    const start = performance.now();
    new MutationObserver((_changes, observer) => {
      if (document.querySelector(".card") !== card) {
        observer.disconnect();
        requestAnimationFrame(() => resolve(performance.now() - start));
      }
    }).observe(document.body, { childList: true, subtree: true });
    document.querySelector<HTMLElement>(".dock .main").click();
  });
}

function report(name: string, times: number[]) {
  const sorted = times.toSorted((one, other) => one - other);
  console.log(
    `${name}: median ${sorted[sorted.length >> 1].toFixed(0)} ms, longest ${sorted.at(-1).toFixed(0)} ms, of ${times.length}`,
  );
}

const host = await new Host().start();
const desktop = new Desktop();
const rows = Array.from(
  { length: 20_000 },
  (_, index) =>
    `What does term ${index} of the syllabus mean?\tIt means the ${index}th thing that a learner must know.`,
);
desktop.run("import", desktop.write("Terms.tsv", rows.join("\n")));
desktop.run("settings", "new-per-day", "200");

const profile = scratchFolder();
const context = await chromium.launchPersistentContext(profile, {
  executablePath: programOnPath("chromium"),
  viewport: { width: 360, height: 740 },
});
const [page] = context.pages();
page.setDefaultTimeout(300_000);
await page.addInitScript(watchForReadiness);
await page.goto(`${host.address}#/copies`);
await page.getByLabel("Open a pack").setInputFiles(desktop.pack());
await page.getByText("Came in").waitFor();
await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
const bytes = [...host.served.values()].reduce((sum, file) => sum + gzipSync(file).length, 0);
console.log(`First load: ${(bytes / 1e6).toFixed(2)} MB with gzip, in ${host.served.size} files`);
await page.goto(`${host.address}#/today`);
await page.waitForTimeout(6000);

await page.evaluate(timeArithmetic);
const atFullSpeed = await page.evaluate(timeArithmetic);
const speedUp = slowDown(profile);
await page.waitForTimeout(500);
const starts: number[] = [];
for (let start = 0; start < 7; start++) {
  await page.reload();
  await page.getByRole("button", { name: "Study" }).waitFor();
  await page.waitForTimeout(1000);
  starts.push(await page.evaluate("readyAt"));
}
report("Ready from the cache", starts);
await page.evaluate(timeTap);
const taps: number[] = [];
for (let card = 0; card < 40; card++) {
  await page.waitForTimeout(100);
  await page.evaluate(timeTap);
  await page.waitForTimeout(100);
  taps.push(await page.evaluate(timeTap));
}
report("From a tap on a grade to the next card", taps);
await page.evaluate(timeArithmetic);
console.log(
  `The page ran ${((await page.evaluate(timeArithmetic)) / atFullSpeed).toFixed(1)} times slower than usual`,
);
await speedUp();
await context.close();

await tryInFirefox(host);
host.stop();
