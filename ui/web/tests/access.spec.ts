import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { quiz, test } from "./support/phone.ts";
import { Desktop } from "./support/programs.ts";

const looks = [
  { name: "light", colorScheme: "light", width: 360, textSize: "100%" },
  { name: "dark, at 320 px and 200%", colorScheme: "dark", width: 320, textSize: "200%" },
  { name: "dark, on a desktop", colorScheme: "dark", width: 1280, textSize: "100%" },
] as const;

for (const { name, colorScheme, width, textSize } of looks) {
  test(`Every screen fits and has no serious fault of access: ${name}`, async ({
    phone,
    page,
  }, about) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 740 });
    await page.addInitScript((size) => localStorage.setItem("ebbing-text-size", size), textSize);
    const check = async (screen: string, words: string | RegExp) => {
      await phone.sees(words);
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      // A key clears any notice out of the picture.
      await page.keyboard.press("Shift");
      await page.screenshot({ path: about.outputPath(`${screen}.png`) });
      const serious = violations.filter(
        ({ impact }) => impact === "serious" || impact === "critical",
      );
      expect
        .soft(
          serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          screen,
        )
        .toEqual([]);
      expect
        .soft(await page.evaluate(() => document.documentElement.scrollWidth), screen)
        .toBeLessThanOrEqual(width);
    };
    const visit = async (screen: string, words: string | RegExp) => {
      await phone.open(screen);
      await check(screen.replace(/\W.*/, ""), words);
    };

    await visit("today", "Start with what");
    await visit("starters", /^Add \d/);
    await visit("import", "Paste practice");
    await phone.preview(`${quiz}\n3. Which has no key?\nA. first\nB. second\n`);
    await phone.tap("Mend");
    await check("preview", "Option A");
    const desktop = new Desktop().import(quiz);
    desktop.run(
      "add",
      "--deck",
      "Notes",
      "What does $\\nabla_\\theta L$ give?",
      "The direction of steepest ascent",
    );
    desktop.run("exam", "set", "all", "--date", `${new Date().getFullYear() + 2}-01-01`);
    await phone.takePack(desktop.pack());
    await check("copies", "since the last pack");
    await visit("today", "to the exam");
    await phone.open("review?query=bounded");
    await check("question", "Which activation");
    await phone.tap("ReLU");
    await check("wrong", "× Wrong");
    await phone.open("review?query=ascent&sitting=2");
    await phone.tap("Show answer");
    await check("grades", "steepest");
    await phone.tap("Good");
    await check("done", "Practice done");
    await visit("browse", "3 cards");
    await phone.tap("Which are losses?");
    await check("card", "About this card");
    await phone.tap("Edit");
    await check("edit", "Preview");
    await visit("exam", "on the day");
    await phone.unfold("Sit a mock exam");
    await phone.tap(/^Start$/);
    await phone.unfold("All questions");
    await check("mock", "Question 1 of 2");
    await phone.tap("Finish now");
    await phone.tap("Finish anyway");
    await check("result", "were unseen");
    await visit("statistics", "in a row");
    await visit("decks", "Export all");
    await visit("deck?id=Notes", "New cards a day");
    await visit("settings", "New cards a day");
    await visit("more", "packs, sync");
  });
}
