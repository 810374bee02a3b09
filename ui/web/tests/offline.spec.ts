import { expect } from "@playwright/test";
import { quiz, test } from "./support/phone.ts";
import { numberedPairs } from "./support/programs.ts";

const isCached = () => navigator.serviceWorker.controller !== null;

test("After the first load, everything works with no server", async ({ phone, page, host }) => {
  await phone.open();
  await expect.poll(() => page.evaluate(isCached)).toBe(true);
  host.stop();
  await page.reload();
  await phone.import(quiz);
  await phone.tap("Study");
  await phone.tap("tanh");
  await expect(page.locator(".katex")).toBeVisible();
  await phone.open("starters");
  await phone.sees(/^Add \d+ notes/);
});

test("An update waits until the review is over and the user asks for it", async ({
  phone,
  page,
  host,
}) => {
  await phone.import(numberedPairs(3));
  await expect.poll(() => page.evaluate(isCached)).toBe(true);
  await phone.tap("Study");
  await phone.tap("Show answer");
  host.versionMark = "\n// A later version";
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null))
    .toBe(true);
  await phone.tap("Good");
  await phone.tap("Leave");
  await Promise.all([page.waitForEvent("load"), phone.tap("Update Ebbing")]);
  await phone.sees("0 due, 2 new");
});
